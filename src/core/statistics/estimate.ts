/** The mean of a case, and how sure it is. The chart, the table, the verdicts and the claims all start here. */
import tQuantile from "@stdlib/stats-base-dists-t-quantile";
import { sum } from "d3-array";
import type { Case } from "../result";
import { meanAndError, type Interval } from "./interval";

export const CONFIDENCE = 0.95;

/** Like JMH, we give no interval for fewer values. */
export const FEWEST_VALUES = 3;

/** A 95% interval is at most this share of the 99.9% one, whatever the number of samples. */
const SHARE_OF_HARNESS_ERROR = 1.96 / 3.29;

export const NO_FIGURES = { mean: null, error: null };

export type Sampled = Pick<Case, "mode" | "samples" | "operations" | "launches">;

export interface Estimate {
  mean: number;
  /**
   * How far each sample pulls the mean, in the mean's unit, with a list for each process. Their spread gives the
   * standard error of a weighted mean (the delta method).
   */
  pulls: number[][];
}

/** Total time over total operations, or the plain mean where a case does not have its operations. */
export function estimateOf(item: Sampled): Estimate {
  const { samples } = item;
  const weights = weightsOf(item);
  const total = sum(weights);
  const mean = sum(samples, (value, index) => value * weights[index]!) / total;
  const pulls = samples.map((value, index) => ((value - mean) * weights[index]!) / total);
  let start = 0;
  const launches = item.launches.map((count) => pulls.slice(start, (start += count)));
  return { mean, pulls: start === samples.length ? launches.filter(({ length }) => length > 0) : [pulls] };
}

/** A time counts by its operations, and a throughput by how long it lasted. */
function weightsOf({ mode, samples, operations = [] }: Sampled): number[] {
  const weights = samples.map((value, index) => (operations[index] ?? 0) / (mode === "thrpt" ? value : 1));
  return weights.every((weight) => weight > 0 && weight < Infinity) ? weights : samples.map(() => 1);
}

/** Samples of one process share its luck, so where there are enough processes each counts once. */
export function independentPulls(pulls: number[][]): number[] {
  return pulls.length >= FEWEST_VALUES ? pulls.map((launch) => sum(launch)) : pulls.flat();
}

export function varianceOf(pulls: number[]): number {
  return (sum(pulls, (pull) => pull ** 2) * pulls.length) / (pulls.length - 1);
}

/** Half the 95% interval. */
export function marginOf(variance: number, degreesOfFreedom: number): number {
  return tQuantile((1 + CONFIDENCE) / 2, degreesOfFreedom) * Math.sqrt(variance);
}

/** What a result says about a case's samples. */
export function figuresOf(item: Sampled): Pick<Case, "mean" | "error" | "low" | "high"> {
  if (item.samples.length === 0) return NO_FIGURES;
  const { mean, pulls } = estimateOf(item);
  const { error } = meanAndError(item.samples);
  const values = independentPulls(pulls);
  if (values.length < FEWEST_VALUES) return { mean, error };
  return { mean, error, ...around(mean, marginOf(varianceOf(values), values.length - 1), item) };
}

/** Only a program's own numbers can be negative. */
function around(mean: number, margin: number, { mode }: Sampled): Pick<Interval, "low" | "high"> {
  return { low: Math.max(mean - margin, mode === "reported" ? -Infinity : 0), high: mean + margin };
}

/** The mean with the 95% interval that is shown for it. Undefined where too little is known. */
export function intervalOf(
  item: Sampled & Pick<Case, "mean" | "error" | "low" | "high">,
): Interval | undefined {
  const { mean: value, error } = item;
  if (value === null) return undefined;
  if (item.low !== undefined && item.high !== undefined) return { value, low: item.low, high: item.high };
  if (item.samples.length === 0)
    return error === null ? undefined : { value, ...around(value, error * SHARE_OF_HARNESS_ERROR, item) };
  // An imported mean follows its harness's rule, which may have left samples out.
  const { mean, high } = figuresOf(item);
  return mean === null || high === undefined ? undefined : { value, ...around(value, high - mean, item) };
}
