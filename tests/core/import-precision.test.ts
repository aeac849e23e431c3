import { expect, test } from "vitest";
import { importResult } from "../../src/core/import";
import { verdictsOf } from "../../src/core/verdicts";

/** Student's t from a printed table, at 95% and at 99.9%, by the number of samples. */
const T = { 3: [4.303, 31.599], 5: [2.776, 8.61], 15: [2.145, 4.14], 100: [1.984, 3.392] };

function marginIn(text: string): number {
  const [{ mean, low, high }] = importResult(text).cases;
  expect(mean - low).toBeCloseTo(high - mean);
  return high - mean;
}

test.each(Object.entries(T))(
  "a table of %s samples gives the interval that they would",
  (count, [t95, t999]) => {
    const standardError = 10 / Math.sqrt(Number(count));
    const error = (t999 * standardError).toFixed(4);
    const texts = [
      `Benchmark Mode Cnt Score Error Units\nA.b avgt ${count} 500.0000 ± ${error} ns/op`,
      `Benchmark,Samples,Score,Score Error (99.9%),Unit\nA.b,${count},500.0000,${error},ns/op`,
      `| Method | Mean | Error | StdDev |\n| B | 500.0000 ns | ${error} ns | 10.0000 ns |`,
      `| Method | Mean | StdDev | Iterations |\n| B | 500.0000 ns | 10.0000 ns | ${count}.00 |`,
      `| Method | Mean | StdErr | StdDev |\n| B | 500.0000 ns | ${standardError.toFixed(4)} ns | 10.0000 ns |`,
      JSON.stringify({
        Benchmarks: [
          { Method: "B", Statistics: { N: Number(count), Mean: 500, StandardError: standardError } },
        ],
      }),
    ];
    for (const text of texts) expect(marginIn(text) / (t95 * standardError), text).toBeCloseTo(1, 2);
  },
);

test("samples give the interval, and the harness's own mean and error stay", () => {
  const primaryMetric = { score: 10.5, scoreError: 7, scoreUnit: "ns/op", rawData: [[9, 10, 11]] };
  const text = JSON.stringify([{ benchmark: "A.b", primaryMetric }]);
  expect(importResult(text).cases).toMatchObject([{ mean: 10.5, error: 7 }]);
  expect(marginIn(text)).toBeCloseTo(T[3][0] / Math.sqrt(3));
});

test("rounding is part of the uncertainty", () => {
  const table = (a: string, b: string, error: string) =>
    `| Method | Mean | Error |\n| A | ${a} ms | ${error} ms |\n| B | ${b} ms | ${error} ms |`;
  const log = (...scores: string[]) =>
    scores
      .map(
        (score, at) => `# Benchmark: A.m${at}\n# Fork: 1 of 1\n${`Iteration 1: ${score} ms/op\n`.repeat(5)}`,
      )
      .join("");
  const outcomeOf = (text: string) => verdictsOf(importResult(text))[0].outcome;
  expect(outcomeOf(table("1.0", "1.1", "0.0"))).toBe("indistinguishable");
  expect(outcomeOf(table("1.000", "1.100", "0.000"))).toBe("slower");
  expect(marginIn(log("0.004"))).toBeCloseTo(1000);
  expect(marginIn("5 ms\n5 ms\n5 ms")).toBeCloseTo(1_000_000);
  expect(outcomeOf(log("0.004", "0.005"))).toBe("indistinguishable");
});
