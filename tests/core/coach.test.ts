import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { warningKinds, warningsOf } from "../../src/core/coach";
import { around, caseOf, machine, resultOf, simulator } from "./cases";

const warnings = (samples, rest = {}) => warningsOf(resultOf([caseOf("sum", samples, rest)], { machine }));
const kinds = (samples, rest = {}) => warnings(samples, rest).map(({ kind }) => kind);

const falling = [300, 290, 210, 101, 100, 99, 100, 102, 98, 100];

describe("no slower than an empty method", () => {
  it("fires at the harness's own reading", () => {
    expect(warnings(around(0.32), { emptyMethod: 0.3 })).toEqual([
      {
        kind: "empty",
        cases: ["sum"],
        text: "sum is no slower than an empty method: 0.320 ns, where an empty one reads about 0.300 ns.",
        link: "/manual/statistics#empty",
      },
    ]);
    expect(kinds(around(3e9), { mode: "thrpt", emptyMethod: 0.3 })).toEqual(["empty"]);
  });

  it("fires when nothing is left after the overhead, and says no more", () => {
    expect(kinds([0, 0.02, 0, 0, 0.1, 0, 0.05, 0, 0, 0.01], { overhead: 1.2 })).toEqual(["empty"]);
  });

  it("keeps quiet about a little real work", () => {
    expect(kinds(around(0.9), { emptyMethod: 0.3 })).toEqual([]);
    expect(kinds(around(0.6), { emptyMethod: 0, overhead: 1.2 })).toEqual([]);
    expect(kinds(around(4e9), { mode: "thrpt", threads: 4, emptyMethod: 0.3 })).toEqual([]);
  });
});

describe("still warming up", () => {
  it("fires when the method ends faster than it has ever been", () => {
    expect(warnings(falling, { warmups: [[900, 310]] })).toMatchObject([
      { text: "sum was still warming up: its first samples read 290 ns/op and its last 100 ns/op." },
    ]);
  });

  it("fires on rising throughput", () => {
    const [{ text }] = warnings(
      falling.map((time) => 1e9 / time),
      { mode: "thrpt", warmups: [[1e6]] },
    );
    expect(text).toMatch(/warming up.* 3\.45 M ops\/s and its last 10 M ops\/s/);
  });

  it("keeps quiet when the warm-up did its job", () => {
    expect(kinds(around(100), { warmups: [[900, 300, 101]] })).toEqual([]);
  });
});

describe("drifting", () => {
  it("fires on a steady climb", () => {
    expect(kinds([100, 107, 113, 122, 128, 137, 141, 152, 158, 165])).toEqual(["drifting"]);
  });

  it("fires on a fall to a speed that the warm-up had already seen", () => {
    expect(kinds(falling, { warmups: [[900, 100]] })).toEqual(["drifting"]);
  });

  it("keeps quiet about a slight climb, or one process among several", () => {
    expect(kinds([100, 101, 102, 103, 104, 105, 106, 107, 108, 109])).toEqual([]);
    const samples = [...around(100).fill(130, 7), ...around(100), ...around(100)];
    expect(kinds(samples, { launches: [10, 10, 10] })).toEqual([]);
  });
});

describe("several modes", () => {
  it("fires on two speeds", () => {
    expect(warnings([100, 151, 101, 99, 150, 149, 100, 102, 150, 100])).toMatchObject([
      {
        kind: "several-modes",
        text: expect.stringContaining("6 from 99 ns/op to 102 ns/op and 4 from 149 ns/op to 151 ns/op"),
      },
    ]);
  });

  it("fires on processes that settle at different speeds", () => {
    expect(kinds([100, 160, 100].flatMap(around), { launches: [10, 10, 10] })).toEqual(["several-modes"]);
  });

  it("keeps quiet about a second speed that the probe saw too", () => {
    expect(kinds([100, 151, 101, 99, 150, 149, 100, 102, 150, 100], { disturbed: [1, 4, 5, 8] })).toEqual([]);
  });

  it("keeps quiet about close clumps, or two stragglers", () => {
    expect(kinds([100, 104, 100, 100, 104, 104, 100, 100, 104, 100])).toEqual([]);
    expect(kinds(around(100).with(2, 140).with(6, 141))).toEqual([]);
  });
});

describe("too noisy", () => {
  it("fires when the mean is hardly known", () => {
    expect(warnings(around(100).with(4, 400))).toMatchObject([
      { kind: "noisy", text: expect.stringMatching(/98\.\d ns\/op to 400 ns\/op.*±52%/) },
    ]);
  });

  it("keeps quiet about one mild hiccup", () => {
    expect(kinds(around(100).with(4, 160))).toEqual([]);
  });
});

describe("the machine was busy", () => {
  const loaded = [0.1, 0.9, 1.4].map((otherLoad, index) => caseOf(`m${index}`, around(10), { otherLoad }));

  it("fires once for all the cases that it touched", () => {
    expect(warningsOf(resultOf(loaded, { machine }))).toMatchObject([
      {
        kind: "busy",
        cases: ["m1", "m2"],
        text: "The machine was busy: other work took up to 1.4 of its 2 cores.",
      },
    ]);
  });

  it("takes the blame for the shape of the samples, but not for missing work", () => {
    expect(kinds(falling, { otherLoad: 1 })).toEqual(["busy"]);
    expect(kinds(around(0.3), { otherLoad: 1, emptyMethod: 0.3 })).toEqual(["busy", "empty"]);
  });

  it("keeps quiet when there are cores to spare", () => {
    expect(warningsOf(resultOf(loaded, { machine: { ...machine, cores: 16 } }))).toEqual([]);
  });
});

describe("the coach", () => {
  it("warns of fewer than 1 in 100 simulated quick runs that vary by 8%", () => {
    const timings = simulator(5);
    const warned = Array.from({ length: 1000 }, () => kinds(timings(100, 0.08))).flat();
    expect(warned.length).toBeLessThan(10);
  });

  it("leaves alone what is not a finished measurement", () => {
    expect(kinds(falling, { status: "running" })).toEqual([]);
    expect(kinds(falling, { mode: "reported" })).toEqual([]);
    expect(warningsOf(resultOf([caseOf("sum", falling)], { preset: "smoke" }))).toEqual([]);
  });

  it("has a heading in the manual for every warning", () => {
    const page = readFileSync("docs/manual/statistics.md", "utf8");
    for (const kind of warningKinds) expect(page).toContain(`{#${kind}}`);
  });
});
