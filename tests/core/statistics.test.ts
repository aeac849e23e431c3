import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { meanAndError, meanInterval } from "../../src/core/statistics/interval";
import { mannWhitney } from "../../src/core/statistics/mann-whitney";
import { histogramModality, modality, ONE_MODE_BELOW } from "../../src/core/statistics/modality";
import { fences, quartiles, withoutOutliers } from "../../src/core/statistics/quartiles";
import { welch } from "../../src/core/statistics/welch";
import { simulator } from "./cases";
import fixture from "./fixtures/statistics.json";

fc.configureGlobal({ seed: 3, numRuns: 100 });

/** Matches every number inside `expected` to seven significant digits. */
function near(expected) {
  if (typeof expected === "number") return expect.closeTo(expected, 7 - Math.log10(Math.abs(expected) || 1));
  if (typeof expected !== "object") return expected;
  return Object.fromEntries(Object.entries(expected).map(([key, value]) => [key, near(value)]));
}

describe.each(fixture.pairs)("against SciPy: $name", ({ a, b, ...expected }) => {
  it("describes a sample", () => {
    expect(quartiles(a)).toEqual(near(expected.quartiles));
    expect(fences(a)).toEqual(near(expected.fences));
    expect(meanInterval(a)).toEqual(near(expected.interval));
  });

  it("compares two", () => {
    expect(welch(a, b)).toEqual(near(expected.welch));
    expect(mannWhitney(a, b)).toEqual(near(expected.mannWhitney));
  });
});

describe("edge cases", () => {
  it("gives no error for two samples or fewer", () => {
    expect(meanAndError([])).toEqual({ mean: null, error: null });
    expect(meanAndError([1, 3])).toEqual({ mean: 2, error: null });
    expect(meanInterval([1, 3])).toBeUndefined();
  });

  it("compares constant samples", () => {
    expect(welch([2, 2, 2], [2, 2, 2]).p).toBe(1);
    expect(welch([2, 2, 2], [3, 3, 3]).p).toBe(0);
    for (const length of [5, 100])
      expect(mannWhitney(Array(length).fill(2), Array(length).fill(2)).p).toBe(1);
  });

  it("drops outliers on both sides and keeps the order", () => {
    expect(withoutOutliers([11, 1, 10, 12, 90, 10, 11])).toEqual([11, 10, 12, 10, 11]);
  });
});

describe("the modality value", () => {
  it("follows its definition on a histogram", () => {
    for (const { counts, modality } of fixture.histograms)
      expect(histogramModality(counts)).toBeCloseTo(modality);
  });

  it("is 2 for each equal mode", () => {
    expect(modality([5])).toBe(2);
    expect(modality([5, 5, 5, 5])).toBe(2);
    expect(modality([1, 1, 1, 1, 2, 2, 2, 2])).toBe(4);
    expect(modality([50, 100, 150].flatMap((mode) => Array(20).fill(mode)))).toBe(6);
  });

  it("tells one bell from two", () => {
    const timings = simulator(1);
    for (let trial = 0; trial < 20; trial++) {
      expect(modality(timings(100, 0.05, 500))).toBeLessThan(ONE_MODE_BELOW);
      expect(modality([...timings(100, 0.02, 100), ...timings(150, 0.02, 100)])).toBeGreaterThan(3.2);
    }
  });
});

describe("properties", () => {
  const sample = fc.array(fc.integer({ min: 1, max: 60 }), { minLength: 3, maxLength: 40, size: "max" });

  it("orders the fences and quartiles", () => {
    fc.assert(
      fc.property(sample, (values) => {
        const { q1, median, q3 } = quartiles(values);
        const marks = [fences(values).lower, q1, median, q3, fences(values).upper];
        expect(marks).toEqual(marks.toSorted((a, b) => a - b));
      }),
    );
  });

  it("counts U as its definition does, and is symmetric", () => {
    fc.assert(
      fc.property(sample, sample, (a, b) => {
        const wins = a.flatMap((x) => b.map((y) => (Math.sign(x - y) + 1) / 2)).reduce((x, y) => x + y);
        const { u, p } = mannWhitney(a, b);
        expect(u).toBe(wins);
        expect(p).toBeGreaterThan(0);
        expect(mannWhitney(b, a).p).toBeCloseTo(p, 10);
      }),
    );
  });

  it("excludes zero from Welch's interval exactly when p is small", () => {
    fc.assert(
      fc.property(sample, sample, (a, b) => {
        const { p, difference } = welch(a, b);
        expect(difference.low > 0 || difference.high < 0).toBe(p < 0.05);
      }),
    );
  });

  it("finds the same modality in any unit and order", () => {
    fc.assert(
      fc.property(
        sample,
        (values) => modality(values.toReversed().map((x) => x * 1024)) === modality(values),
      ),
    );
  });
});
