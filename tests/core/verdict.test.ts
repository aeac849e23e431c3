import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { changesBetween, verdictsOf } from "../../src/core/verdicts";
import { sampledRatio } from "../../src/core/verdicts/compare";
import { around, caseOf, machine, resultOf, simulator } from "./cases";

const verdicts = (...cases) => verdictsOf(resultOf(cases));
const outcome = (...cases) => verdicts(...cases)[0].outcome;
const pairs = (...cases) => verdicts(...cases).map(({ subject, reference }) => `${subject}/${reference}`);

/** A difference that shows only when the cases take turns. */
const slight = 1.15;

describe("the words", () => {
  it("names the faster case first, whichever is the reference", () => {
    const [fast, slow] = [caseOf("A", around(10)), caseOf("B", around(24))];
    const text = expect.stringMatching(/^A is 2\.40 times faster than B \(2\.\d\d to 2\.\d\d\)$/);
    expect(verdicts(fast, slow)).toMatchObject([
      { subject: "B", reference: "A", outcome: "slower", ratio: { value: expect.closeTo(2.4) }, text },
    ]);
    expect(verdicts(slow, fast)).toMatchObject([{ outcome: "faster", text }]);
  });

  it("cannot tell like cases apart", () => {
    const [{ text }] = verdicts(caseOf("A", around(10)), caseOf("B", around(10.1)));
    expect(text).toMatch(/^B and A: cannot tell them apart \(0\.\d\d to 1\.\d\d\)$/);
  });

  it("has the digits to tell the ends of a narrow interval apart", () => {
    const foreign = (name, time) =>
      caseOf(name, [], { schedule: undefined, mean: time, low: time - 0.1, high: time + 0.1 });
    expect(verdicts(foreign("A", 100), foreign("B", 200))[0].text).toBe(
      "A is 2.000 times faster than B (1.998 to 2.002)",
    );
  });

  it("takes more throughput for faster", () => {
    const [{ text }] = verdicts(
      caseOf("A", around(1e6), { mode: "thrpt" }),
      caseOf("B", around(3e6), { mode: "thrpt" }),
    );
    expect(text).toMatch(/^B is 3\.00 times faster than A/);
  });

  it("gives no ratio with a time near zero", () => {
    const empty = caseOf("empty", [0, 0.01, 0, 0, 0.03, 0], { overhead: 1.2 });
    const nearlyEmpty = caseOf("nearly", around(0.08), { overhead: 1.2 });
    const [different, same] = verdicts(empty, nearlyEmpty, caseOf("work", around(20), { overhead: 1.2 }));
    expect(same.text).toBe("nearly and empty: cannot tell them apart");
    expect(different.text).toBe("empty is faster than work; one time is too near zero to give a ratio");
    expect(different.ratio).toBeUndefined();
  });

  it("says when there are too few samples", () => {
    expect(verdicts(caseOf("A", [1, 1]), caseOf("B", around(9)))[0].text).toBe(
      "B and A: no verdict, which needs three samples or a stated error for each",
    );
  });

  it("is finite and symmetric for any samples", () => {
    const samples = fc.array(fc.oneof(fc.constant(0), fc.double({ min: 0, max: 1e12, noNaN: true })), {
      minLength: 1,
    });
    const opposite = { faster: "slower", slower: "faster" };
    fc.assert(
      fc.property(samples, samples, fc.constantFrom("avgt", "thrpt"), (x, y, mode) => {
        const [a, b] = [caseOf("A", x, { mode }), caseOf("B", y, { mode })];
        const [verdict] = verdicts(a, b);
        expect(verdict.text).not.toMatch(/NaN|∞|Infinity/);
        expect(outcome(b, a)).toBe(opposite[verdict.outcome] ?? verdict.outcome);
      }),
      { seed: 3, numRuns: 300 },
    );
  });
});

describe("the rule", () => {
  it("sees through drift that hit both cases in the same turns, and only then", () => {
    const drifting = [100, 170, 100, 170, 170, 100, 170, 100, 100, 170];
    const slower = drifting.map((value) => value * 1.3);
    expect(outcome(caseOf("A", drifting), caseOf("B", slower))).toBe("slower");
    expect(outcome(caseOf("A", drifting), caseOf("B", slower.toReversed()))).toBe("indistinguishable");
  });

  const reference = caseOf("A", around(100));

  const steady = (name, time, processes, rest = {}) =>
    caseOf(name, Array(10 * processes).fill(time), { launches: Array(processes).fill(10), ...rest });

  it("allows for the luck of a single process, until more processes show that there is none", () => {
    expect(outcome(steady("A", 100, 1), steady("B", 105, 1))).toBe("indistinguishable");
    expect(outcome(steady("A", 100, 30), steady("B", 101, 30))).toBe("slower");
  });

  it("compares probed cases of different times closely, unless the core's own speed differed", () => {
    const apart = (probe) =>
      outcome(steady("A", 100, 1, { probe: 2e4 }), steady("B", 115, 1, { probe, batch: 1 }));
    expect([apart(2e4), apart(2.3e4)]).toEqual(["slower", "indistinguishable"]);
  });

  it("does not let many processes average out the difference between two times", () => {
    expect(outcome(steady("A", 100, 30, { probe: 1 }), steady("B", 101, 30, { probe: 1, batch: 1 }))).toBe(
      "indistinguishable",
    );
  });

  it("leaves out disturbed samples, and a process that is still under way", () => {
    const samples = [...around(100), 900, 5, 5, 5];
    const underWay = caseOf("B", samples, { launches: [11, 3], disturbed: [10], goesOn: true });
    expect(verdicts(reference, underWay)[0].ratio.value).toBeCloseTo(1);
  });

  it("allows for drift between cases that neither took turns nor were probed", () => {
    const samples = around(100 * slight);
    expect(outcome(reference, caseOf("B", samples))).toBe("slower");
    expect(outcome(reference, caseOf("B", samples, { batch: 1 }))).toBe("indistinguishable");
    const unknown = { batch: undefined };
    expect(outcome({ ...reference, ...unknown }, caseOf("B", samples, unknown))).toBe("indistinguishable");
  });

  it("makes no difference out of one hiccup", () => {
    for (const hiccup of [200, 900, 1e5])
      expect(outcome(reference, caseOf("B", around(100).with(4, hiccup)))).toBe("indistinguishable");
  });

  it("counts a method's own pauses, by the calls that they took", () => {
    // Every sixth turn of B has one call that takes as long as the 15,000 calls around it.
    const operations = Array.from({ length: 78 }, () => 2500);
    const paused = operations.map((_, turn) => (turn % 6 === 0 ? 70 : 10));
    const [verdict] = verdicts(
      caseOf("A", Array(78).fill(10), { operations }),
      caseOf("B", paused, { operations }),
    );
    expect(verdict).toMatchObject({ outcome: "slower", ratio: { value: expect.closeTo(2) } });
  });

  it("gives the quotient of the two means, and its reciprocal when the sides swap", () => {
    const timings = simulator(5);
    for (const mode of ["avgt", "thrpt"]) {
      const [a, b] = ["A", "B"].map((name) =>
        caseOf(name, timings(100, 0.4), { mode, operations: timings(1000, 0.5) }),
      );
      const [{ ratio }, { ratio: swapped }] = [verdicts(a, b)[0], verdicts(b, a)[0]];
      expect(ratio.value).toBeCloseTo(mode === "avgt" ? b.mean / a.mean : a.mean / b.mean, 10);
      expect(ratio.low * swapped.high).toBeCloseTo(1, 10);
    }
  });

  it.each([true, false])("holds the true ratio about 95 times in 100 (in turns: %s)", (inTurns) => {
    const timings = simulator(2);
    const ratios = Array.from({ length: 1000 }, () =>
      sampledRatio(caseOf("B", timings(30, 0.2, 20)), caseOf("A", timings(10, 0.2, 20)), inTurns),
    );
    const covered = ratios.filter(({ low, high }) => low < 3 && 3 < high).length;
    expect(covered).toBeGreaterThan(925);
    expect(covered).toBeLessThan(975);
  });

  it("judges another harness's runs by their own spread", () => {
    const foreign = (name, time) => caseOf(name, around(time), { schedule: undefined, batch: undefined });
    expect(outcome(foreign("A", 100), foreign("B", 103))).toBe("slower");
    expect(outcome(foreign("A", 100), foreign("B", 101))).toBe("indistinguishable");
  });

  it("never calls a case faster when its mean is the worse", () => {
    expect(outcome(reference, caseOf("B", around(50).with(4, 900)))).toBe("indistinguishable");
  });

  it("counts each of several processes once", () => {
    const launched = (name, times) => caseOf(name, times.flatMap(around), { launches: [10, 10, 10] });
    const steady = launched("A", [100, 100, 100]);
    expect(outcome(steady, launched("B", [100, 150, 150]))).toBe("indistinguishable");
    expect(outcome(steady, launched("B", [132, 133, 134]))).toBe("slower");
  });

  it("scales the luck to the time before overhead was subtracted", () => {
    const tiny = (name, time) => caseOf(name, around(time), { overhead: 3 });
    expect(outcome(tiny("A", 1.5), tiny("B", 1.8))).toBe("indistinguishable");
  });
});

describe("what is compared", () => {
  it("gives each category its own baseline", () => {
    const member = (name, category, baseline) =>
      caseOf(name, around(10), { categories: [category], baseline });
    expect(pairs(member("A", "x", true), member("B", "x"), member("C", "y", true), member("D", "y"))).toEqual(
      ["B/A", "D/C"],
    );
  });

  const item = (id, rest = {}) => caseOf(id[0], around(10), { id, ...rest });

  it("takes the baseline, or else the first method", () => {
    expect(pairs(item("a"), item("b"), item("c"))).toEqual(["b/a", "c/a"]);
    expect(pairs(item("a"), item("b", { baseline: true }), item("c"))).toEqual(["a/b", "c/b"]);
  });

  it("prefers the baseline of a case's own class", () => {
    const other = { class: "demo.Other" };
    const cases = [item("a", { baseline: true }), item("b", { ...other, baseline: true }), item("c", other)];
    expect(pairs(...cases)).toEqual(["c/b"]);
  });

  it("keeps parameters and modes apart", () => {
    const sized = (id) => item(id, { params: { size: id[1] } });
    const cases = [
      ...["a1", "a2", "b1", "b2"].map(sized),
      item("c", { params: { size: "1" }, mode: "thrpt" }),
    ];
    expect(pairs(...cases)).toEqual(["b1/a1", "b2/a2"]);
    expect(verdicts(...cases)[1].text).toMatch(/^size=2: b and a/);
  });

  it("compares one method across series, and methods within one", () => {
    const cases = ["a1", "b1", "a2", "b2"].map((id) => item(id, { series: `JDK ${id[1]}` }));
    expect(pairs(...cases)).toEqual(["a2/a1", "b2/b1", "b1/a1", "b2/a2"]);
    expect(verdicts(...cases)[0].text).toMatch(/^a: JDK 2 and JDK 1/);
  });

  it("passes over a failed case, and waits for a running one", () => {
    expect(pairs(item("a", { status: "failed", mean: null }), item("b"), item("c"))).toEqual(["c/b"]);
    expect(pairs(item("a", { status: "running" }), item("b"), item("c"))).toEqual([]);
    expect(pairs(item("a"), item("b"), item("c", { status: "running" }))).toEqual([]);
  });

  it("does not judge a smoke run or reported numbers", () => {
    expect(verdictsOf(resultOf([item("a"), item("b")], { preset: "smoke" }))).toEqual([]);
    expect(pairs(item("a", { mode: "reported" }), item("b", { mode: "reported" }))).toEqual([]);
  });
});

describe("changes between runs", () => {
  const run = (times, rest = {}) =>
    resultOf(
      Object.entries(times).map(([name, time]) => caseOf(name, around(time))),
      { machine, ...rest },
    );
  const before = run({ a: 100, b: 100, c: 100, gone: 100 });

  it("puts the largest change first, and says where it found none beyond the drift", () => {
    const changes = changesBetween(before, run({ a: 100 * slight, b: 300, c: 25, added: 1 }));
    expect(changes.map(({ text }) => text.replace(/ \(.*/, ""))).toEqual([
      "c is 4.00 times faster than before",
      "b is 3.00 times slower than before",
      "a shows no clear change from before",
    ]);
  });

  it("does not take the call that method 1 subtracted for a change", () => {
    const old = resultOf([caseOf("a", around(3), { overhead: 2.6 })], { machine });
    const changes = [4.5, 12].map((time) => changesBetween(old, run({ a: time }))[0].outcome);
    expect(changes).toEqual(["indistinguishable", "slower"]);
    const empty = resultOf([caseOf("a", around(0.01), { overhead: 2.6 })], { machine });
    expect(changesBetween(empty, run({ a: 2 }))[0].outcome).toBe("indistinguishable");
  });

  it("is silent across machines, and about smoke runs", () => {
    expect(changesBetween(before, run({ a: 900 }, { machine: { ...machine, cpu: "Other" } }))).toEqual([]);
    expect(changesBetween(before, run({ a: 900 }, { preset: "smoke" }))).toEqual([]);
  });
});
