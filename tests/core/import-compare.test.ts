import { describe, expect, test } from "vitest";
import { warningsOf } from "../../src/core/coach";
import { importResult } from "../../src/core/import";
import { beforeAndAfter } from "../../src/core/import/compare";
import { earlierFirst } from "../../src/core/import/order";
import { resultSchema } from "../../src/core/result";
import { verdictsOf } from "../../src/core/verdicts";
import { around, caseOf, resultOf } from "./cases";

const entry = (benchmark: string, score: number, rest = {}) => ({
  benchmark,
  mode: "avgt",
  threads: 1,
  primaryMetric: { score, scoreUnit: "ns/op", rawData: [around(score)] },
  ...rest,
});
const json = (...entries: object[]) => JSON.stringify(entries);
const jmh = (...rows: string[]) => rows.map((row) => `${row} ns/op`).join("\n");
const dotnet = (headings: string, ...rows: string[]) =>
  [`${headings},Mean,Error`, ...rows.map((row) => `${row}.00 ns,0.01 ns`)].join("\n");

function compared(before: string, after: string) {
  const both = resultSchema.parse(beforeAndAfter(importResult(before), importResult(after)));
  const changes = verdictsOf(both).filter(({ across }) => across === "series");
  const ratios = changes.map(({ ratio }) => Number(ratio?.value.toFixed(2)));
  return { both, changes, ratios, text: changes[0]?.text, notes: both.notes.join(" ") };
}

test("two files are compared case by case, though they have no samples", () => {
  const { both, changes, text } = compared(
    jmh(
      "M.get avgt 5 10.0 ± 0.1",
      "M.put avgt 5 10.0 ± 0.1",
      "M.copy avgt 5 10.0 ± 19.0",
      "M.clear avgt 10.0",
    ),
    jmh("M.get avgt 5 5.0 ± 0.1", "M.put avgt 5 11.0 ± 0.1", "M.copy avgt 5 5.0 ± 0.1", "M.clear avgt 5.0"),
  );
  expect(changes.map(({ outcome }) => outcome)).toEqual([
    "faster",
    "slower",
    "indistinguishable",
    "too-few-samples",
  ]);
  expect(text).toContain("get: after is 2.00 times faster than before");
  expect(warningsOf(both)).toMatchObject([{ kind: "noisy", text: expect.stringContaining("±62%") }]);
  expect(both.notes).toEqual([]);
});

describe("a case is matched by what it is", () => {
  const versions = json(entry("com.v1.Bench.parse", 1000), entry("com.v2.Bench.parse", 100));
  const jobs = dotnet("Method,Job", "Get,Old,40", "Get,New,20");

  test.each([
    ["one class in two packages", versions, versions, [1, 1]],
    [
      "shortened packages",
      versions,
      jmh("v2.Bench.parse avgt 5 300 ± 1", "c.v1.Bench.parse avgt 5 2000 ± 1"),
      [3, 2],
    ],
    ["no class", dotnet("Method", "Get,10"), dotnet("Type,Method", "A,Put,5", "B,Get,20"), [2]],
    ["jobs in another order", jobs, dotnet("Method,Job", "Get,New,60", "Get,Old,80"), [3, 2]],
    [
      "parameters in another order",
      dotnet("Method,A,B", "Get,1,2,10"),
      dotnet("Method,B,A", "Get,2,1,20"),
      [2],
    ],
    [
      "a parameter called job",
      ...[10, 20].map((mean) =>
        dotnet("Method,Job,job", `Get,A,1,${mean}`, `Get,A,2,${mean * 4}`, `Get,B,1,${mean * 9}`),
      ),
      [2, 2, 2],
    ],
    [
      "one of several numbers of threads",
      json(entry("A.b", 10), entry("A.b", 40, { threads: 4 })),
      json(entry("A.b", 80, { threads: 4 })),
      [2],
    ],
    [
      "one of several runtimes",
      json(entry("A.b", 10, { jdkVersion: "17" }), entry("A.b", 40, { jdkVersion: "21" })),
      json(entry("A.b", 80, { jdkVersion: "21" })),
      [2],
    ],
  ])("%s", (_name, before: string, after: string, ratios) => {
    expect(compared(before, after).ratios).toEqual(ratios);
  });

  const twice = jmh("A.b avgt 5 4.0 ± 0.1", "A.b avgt 5 2.0 ± 0.1");
  test.each([
    [
      "another class",
      json(entry("a.Json.run", 9)),
      json(entry("a.Hash.run", 1)),
      "Only after has a.Hash.run",
    ],
    [
      "another package",
      json(entry("a.Bench.run", 9)),
      json(entry("acme.Bench.run", 1)),
      "Only before has a.Bench",
    ],
    ["another mode", jmh("A.b avgt 5 4.0 ± 0.1"), jmh("A.b ss 5 4.0 ± 0.1"), "Only after has A.b(ss)"],
    ["either of two classes", versions, jmh("Bench.parse avgt 5 100 ± 1"), "which of several classes"],
    ["either of two jobs", dotnet("Method", "Get,10"), jobs, "which of several jobs"],
    ["either of two runs", twice, twice, "more than once"],
  ])("%s is not, and a note says why", (_name, before, after, reason) => {
    const { changes, both } = compared(before, after);
    expect(changes).toEqual([]);
    expect(both.notes[0]).toMatch(/^No case of before matches/);
    expect(both.notes[0]).toContain(reason);
  });

  test("cases that are left over are named", () => {
    const { notes } = compared(dotnet("Method", "Get,10", "Put,10"), dotnet("Method", "Get,10", "Add,10"));
    expect(notes).toMatch(/Only some cases are compared.*before has Put.*after has Add/);
  });
});

test.each([
  [{}, { threads: 8 }, "after ran with 8 threads and before ran with 1 thread"],
  [{ jdkVersion: "17.0.9" }, { jdkVersion: "21.0.4" }, "after ran with JDK 21.0.4"],
  [{ jvmArgs: [] }, { jvmArgs: ["-Xint"] }, "after ran with -Xint"],
  [{ measurementBatchSize: 1 }, { measurementBatchSize: 500 }, "a batch size of 500"],
])("%j against %j is in the sentence", (before, after, words) => {
  expect(compared(json(entry("A.b", 10, before)), json(entry("A.b", 20, after))).text).toContain(words);
});

test("a runtime that is only named more exactly is no difference", () => {
  const on = (runtime: string) => dotnet("Method,Runtime", `Get,${runtime},10`);
  expect(compared(on(".NET 8.0"), on(".NET 8.0.1")).text).not.toContain("ran with");
  expect(compared(on(".NET 8.0"), on(".NET 9.0")).text).toContain("after ran with .NET 9.0");
});

test("our own results keep their verdicts, answers and notes, and never took turns with each other", () => {
  const run = (answer: string, notes: string[]) =>
    resultOf(
      [
        caseOf("a", around(10), { operations: around(100), returned: { text: answer, digest: answer } }),
        caseOf("b", around(12), { files: "used" }),
      ],
      { notes },
    );
  const [before, after] = [run("1", ["One."]), run("2", ["Two."])];
  const { both, changes } = compared(JSON.stringify(before), JSON.stringify(after));
  const { id, batch, ...kept } = before.cases[0];
  expect(both.cases[0]).toMatchObject(kept);
  expect(both.notes).toEqual(["before: One.", "after: Two."]);
  expect(changes[0]).toMatchObject({ answers: "different", outcome: "indistinguishable" });
  expect(changes[0].ratio.high).toBeGreaterThan(1.2);
  expect(verdictsOf(both).find(({ across }) => across === "methods").ratio).toEqual(
    verdictsOf(before)[0].ratio,
  );
});

test.each([
  ["before.json", "after.json"],
  ["resultsOld.csv", "resultsNew.csv"],
  ["main.txt", "faster-parser.txt"],
  ["v1.9.json", "v1.10.json"],
])("%s comes before %s, whichever was saved first", (earlier, later) => {
  const files = [later, earlier].map((name, lastModified) => ({ name, lastModified }));
  expect(earlierFirst(files).map(({ name }) => name)).toEqual([earlier, later]);
});

test("files whose names say nothing go by their age", () => {
  const [young, old] = [
    { name: "a.json", lastModified: 2 },
    { name: "b.json", lastModified: 1 },
  ];
  expect(earlierFirst([young, old])).toEqual([old, young]);
});
