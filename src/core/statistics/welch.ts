import tCdf from "@stdlib/stats-base-dists-t-cdf";
import tQuantile from "@stdlib/stats-base-dists-t-quantile";
import { mean, sampleVariance } from "simple-statistics";
import type { Interval } from "./interval";
import { ascending } from "./quartiles";

export interface WelchOptions {
  confidence?: number;
  /** The share of each sample to set aside at either end, which makes this Yuen's test. */
  trim?: number;
}

export interface WelchResult {
  t: number;
  degreesOfFreedom: number;
  /** Two-sided. */
  p: number;
  /** The first mean minus the second. */
  difference: Interval;
}

/** Compares two means without assuming equal variances. Each sample needs at least two values. */
export function welch(
  a: number[],
  b: number[],
  { confidence = 0.95, trim = 0 }: WelchOptions = {},
): WelchResult {
  const [x, y] = [estimateMean(a, trim), estimateMean(b, trim)];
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

function middle(values: number[], trim: number): number[] {
  const cut = Math.floor(values.length * trim);
  return ascending(values).slice(cut, values.length - cut);
}

export const trimmedMean = (values: number[], trim: number): number => mean(middle(values, trim));

/** A trimmed mean and its variance, which comes from pulling the ends in rather than dropping them. */
function estimateMean(values: number[], trim: number): { mean: number; variance: number; freedom: number } {
  // Sorting takes most of the time, and a simulation makes thousands of tests.
  const kept = trim === 0 ? values : middle(values, trim);
  const [least = 0, greatest = 0] = [kept[0], kept.at(-1)];
  const winsorised = trim === 0 ? values : values.map((value) => Math.min(Math.max(value, least), greatest));
  const freedom = kept.length - 1;
  const variance = (sampleVariance(winsorised) * (values.length - 1)) / (kept.length * freedom);
  return { mean: mean(kept), variance, freedom };
}
