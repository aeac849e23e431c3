import tCdf from "@stdlib/stats-base-dists-t-cdf";
import tQuantile from "@stdlib/stats-base-dists-t-quantile";
import { mean, sampleVariance } from "simple-statistics";
import type { Interval } from "./interval";

export interface WelchResult {
  t: number;
  degreesOfFreedom: number;
  /** Two-sided. */
  p: number;
  /** The first mean minus the second. */
  difference: Interval;
}

/** Compares two means without assuming equal variances. Each sample needs at least two values. */
export function welch(a: number[], b: number[], confidence = 0.95): WelchResult {
  const [x, y] = [estimateMean(a), estimateMean(b)];
  const value = x.mean - y.mean;
  const variance = x.variance + y.variance;
  if (variance === 0) {
    // Constant samples, as a coarse clock gives: the formulas below would divide zero by zero.
    const t = value === 0 ? 0 : value * Infinity;
    const difference = { value, low: value, high: value };
    return { t, degreesOfFreedom: x.freedom + y.freedom, p: value === 0 ? 1 : 0, difference };
  }

  const degreesOfFreedom =
    1 / ((x.variance / variance) ** 2 / x.freedom + (y.variance / variance) ** 2 / y.freedom);
  const t = value / Math.sqrt(variance);
  const margin = tQuantile((1 + confidence) / 2, degreesOfFreedom) * Math.sqrt(variance);
  const difference = { value, low: value - margin, high: value + margin };
  return { t, degreesOfFreedom, p: 2 * tCdf(-Math.abs(t), degreesOfFreedom), difference };
}

function estimateMean(values: number[]): { mean: number; variance: number; freedom: number } {
  return { mean: mean(values), variance: sampleVariance(values) / values.length, freedom: values.length - 1 };
}
