import { expect, test } from "vitest";
import { columnsOf } from "../../src/core/export/table";
import { formatEstimate } from "../../src/core/format";
import type { Case, Result } from "../../src/core/result";
import { verdictsOf } from "../../src/core/verdicts";
import { around, caseOf, resultOf } from "./cases";

/** The cells under each heading. */
const table = (cases: Case[], run: Partial<Result> = {}) =>
  Object.fromEntries(columnsOf(cases, run).map(({ cells: [heading, ...cells] }) => [heading, cells]));

const sized = (name: string, size: number, mean: number, rest: Partial<Case> = {}) =>
  caseOf(name, around(mean), { id: `${name} ${size}`, params: { size: String(size) }, ...rest });

test.each([
  [76.4, 53.4, 99.4, "76.4 ± 23.0 ns/op"],
  [1250, 990, 1510, "1.25 ± 0.26 µs/op"],
  [1.1123, 1.1111, 1.1135, "1.112 ± 0.001 ns/op"],
  [6.78, 0, 18.78, "6.78 (0 to 18.78) ns/op"],
  [10, 0, 20.05, "10.0 (0 to 20.1) ns/op"],
  [0, 0, 0.039, "0 (0 to 0.0390) ns/op"],
  [10, 8, 13.3, "10.0 (8.0 to 13.3) ns/op"],
  [10, 4, Infinity, "10 (4 or more) ns/op"],
  [100, 100 - 1e-13, 100 + 1e-13, "100 ± 0 ns/op"],
  [100, undefined, undefined, "100 ns/op"],
])("%d, from %d to %d, is written %s", (value, low, high, text) => {
  expect(formatEstimate({ value, low, high }, "ns/op")).toBe(text);
});

test("the interval is the 95% one, whether or not the result has its ends", () => {
  // The standard error is 20.4, and t for three degrees of freedom is 3.18.
  const live = caseOf("live", [1200, 1300, 1250, 1250], { schedule: undefined });
  const stored = { ...live, id: "stored", name: "stored", low: undefined, high: undefined };
  const secondary = [
    { name: "member", unit: "ns/op", mean: 1250, error: 264, samples: live.samples },
    { name: "total", unit: "#", mean: 5000, error: null, samples: live.samples },
  ];
  expect(table([live, { ...stored, secondary }])["95% interval"]).toEqual(["± 0.06", "± 0.06", "± 0.06", ""]);
  expect(table([caseOf("wide", [1, 2, 30], { schedule: undefined })])["95% interval"]).toEqual(["0 to 51.9"]);
});

test("rivals stand together, apart from the others, in a unit that suits them", () => {
  const cases = [
    ...[sized("loop", 10, 13.3), sized("loop", 1000, 900), sized("loop", 100_000, 90_000)],
    ...[sized("stream", 10, 83), sized("stream", 1000, 1233), sized("stream", 100_000, 89_000)],
  ];
  const { Case, Mean, Unit, "Ratio to loop": ratios } = table(cases);
  expect(Case.slice(0, 4)).toEqual(["loop (size=10)", "stream (size=10)", "", "loop (size=1000)"]);
  expect(Mean).toEqual(["13.3", "83.0", "", "900", "1,233", "", "90.0", "89.0"]);
  expect(Unit).toEqual(["ns/op", "ns/op", "", "ns/op", "ns/op", "", "µs/op", "µs/op"]);
  expect(ratios.filter((cell) => cell.includes("×"))).toEqual([
    "6.24× slower",
    "1.37× slower",
    "1.01×, unclear",
  ]);
  expect(verdictsOf(resultOf(cases)).map(({ text }) => /[\d.]+(?= times)/.exec(text)?.[0])).toEqual([
    "6.24",
    "1.37",
    undefined,
  ]);
});

test("rivals that no unit suits have one each", () => {
  expect(table([caseOf("a", around(2)), caseOf("b", around(3e6))]).Unit).toEqual(["ns/op", "ms/op"]);
});

test("a cell names its reference where that changes from race to race", () => {
  const cases = [
    ...[sized("a", 1, 10), sized("b", 1, 20), sized("c", 1, 30)],
    ...[sized("a", 2, 80), sized("b", 2, 40), sized("c", 2, 120)],
  ];
  expect(table(cases).Ratio).toEqual([
    ...["reference", "2.00× slower than a", "3.00× slower than a", ""],
    ...["2.00× slower than b", "reference", "3.00× slower than b"],
  ]);
});

test("each kind of race has its column, and more operations a second is faster", () => {
  const of = (owner: string, kind: string, mean: number) =>
    caseOf("get", around(mean), { id: owner + kind, class: owner, params: { kind }, mode: "thrpt" });
  const shown = table([
    of("A", "hash", 100),
    of("A", "tree", 50),
    of("B", "hash", 400),
    of("B", "tree", 200),
  ]);
  expect(shown["Ratio to A.get"]).toEqual(["reference", "4.00× faster", "", "reference", "4.00× faster"]);
  expect(shown["Ratio to kind=hash"]).toEqual(["reference", "reference", "", "2.00× slower", "2.00× slower"]);
});

test("a pair with no verdict has no ratio", () => {
  const [a, b] = [caseOf("a", around(10)), caseOf("b", around(20))];
  expect(table([a, { ...b, files: "synced" }])["Ratio to a"]).toEqual(["reference", "no verdict"]);
  expect(Object.keys(table([a, b], { preset: "smoke" })).join()).not.toContain("Ratio");
});

test("conditions show where they differ, and answers on one short line", () => {
  const observed = { runtime: "25.0.1", collector: "G1" };
  const a = caseOf("a", around(10), {
    threads: 1,
    observed,
    returned: { text: `  x\n\u202e${"y".repeat(99)}` },
  });
  const b = caseOf("b", around(10), { threads: 1, observed, returned: { text: "7", varies: true } });
  expect(Object.keys(table([a, b])).join()).not.toMatch(/Threads|Runtime|Collector/);
  expect(table([a, { ...b, threads: 8, observed: { ...observed, collector: "Serial" } }])).toMatchObject({
    Threads: ["1", "8"],
    Collector: ["G1", "Serial"],
    Returns: [` x ${"y".repeat(28)}…`, "7 (varies)"],
  });
});
