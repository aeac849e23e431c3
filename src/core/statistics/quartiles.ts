import { quantileSorted } from "simple-statistics";

export const ascending = (values: readonly number[]): number[] =>
  Array.from(Float64Array.from(values).sort());

/** Hyndman and Fan's type 7, the default of NumPy and R. Needs at least one value. */
export function quartiles(values: readonly number[]): { q1: number; median: number; q3: number } {
  const sorted = ascending(values);
  const at = (fraction: number): number => quantileSorted(sorted, fraction);
  return { q1: at(0.25), median: at(0.5), q3: at(0.75) };
}

/** Tukey's fences: what lies beyond them is an outlier. */
export function fences(values: readonly number[], factor = 1.5): { lower: number; upper: number } {
  const { q1, q3 } = quartiles(values);
  return { lower: q1 - factor * (q3 - q1), upper: q3 + factor * (q3 - q1) };
}

export function withoutOutliers(values: readonly number[]): number[] {
  const { lower, upper } = fences(values);
  return values.filter((value) => value >= lower && value <= upper);
}
