import { mean, sampleStandardDeviation } from "simple-statistics";
import { studentFactor } from "./student";

/** The level of `error`, as in both JMH and BenchmarkDotNet. */
const HARNESS_CONFIDENCE = 0.999;

/** The mean, and half its Student-t interval. Like JMH, we give no error for two samples or fewer. */
export function meanAndError(
  samples: number[],
  confidence = HARNESS_CONFIDENCE,
): { mean: number | null; error: number | null } {
  if (samples.length === 0) return { mean: null, error: null };
  if (samples.length <= 2) return { mean: mean(samples), error: null };
  const t = studentFactor(confidence, samples.length);
  return { mean: mean(samples), error: (t * sampleStandardDeviation(samples)) / Math.sqrt(samples.length) };
}

/** An estimate with the ends of its confidence interval. */
export interface Interval {
  value: number;
  low: number;
  high: number;
}

/** The Student-t interval of the mean, or undefined for two samples or fewer. */
export function meanInterval(samples: number[], confidence = HARNESS_CONFIDENCE): Interval | undefined {
  const { mean: value, error } = meanAndError(samples, confidence);
  return value === null || error === null ? undefined : { value, low: value - error, high: value + error };
}
