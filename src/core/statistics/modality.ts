import { max, min, standardDeviation, sum } from "simple-statistics";
import { withoutOutliers } from "./quartiles";

/** Below this a sample probably has one mode. The figure is BenchmarkDotNet's, and empirical. */
export const ONE_MODE_BELOW = 2.8;

/** Two thirds of Scott's bin width. At half, a normal sample often reads as two modes. */
const WIDTH_FACTOR = 2.33;
const SHIFTS = 8;

/** Brendan Gregg's mvalue of a histogram: 2 for one mode, 4 for two equal ones that stand apart. */
export function histogramModality(counts: number[]): number {
  const steps = [...counts, 0].map((count, index) => Math.abs(count - (counts[index - 1] ?? 0)));
  return sum(steps) / max(counts);
}

/**
 * The mvalue of a sample without its outliers. Where a histogram's edges fall can hide a mode or
 * invent one, so this reads the average of many shifted histograms (Scott, 1985).
 */
export function modality(values: number[]): number {
  const kept = withoutOutliers(values);
  const least = min(kept);
  const deviation = standardDeviation(kept);
  if (deviation === 0) return 2;

  // Two equal modes lie two deviations apart, so a wider bin would blur them.
  const step = (deviation * Math.min(1, WIDTH_FACTOR / Math.cbrt(kept.length))) / SHIFTS;
  const cellOf = (value: number): number => Math.round((value - least) / step) + SHIFTS;
  const heights = new Array<number>(cellOf(max(kept)) + SHIFTS).fill(0);
  for (const cell of kept.map(cellOf)) {
    for (let offset = 1 - SHIFTS; offset < SHIFTS; offset++)
      heights[cell + offset] = (heights[cell + offset] ?? 0) + SHIFTS - Math.abs(offset);
  }
  return histogramModality(heights);
}
