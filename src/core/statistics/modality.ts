import { max, sampleStandardDeviation, sum } from "simple-statistics";
import { ascending, withoutOutliers } from "./quartiles";

/** Below this a sample probably has one mode. The figure is BenchmarkDotNet's, and empirical. */
export const ONE_MODE_BELOW = 2.8;

/** Brendan Gregg's mvalue of a histogram: 2 for one mode, 4 for two equal ones that stand apart. */
export function histogramModality(counts: number[]): number {
  const steps = [...counts, 0].map((count, index) => Math.abs(count - (counts[index - 1] ?? 0)));
  return sum(steps) / max(counts);
}

/**
 * The mvalue of a sample, after Andrey Akinshin's method: drop the outliers, start from half of
 * Scott's bin width, and take the greatest value as the width doubles.
 */
export function modality(values: number[]): number {
  const sorted = ascending(withoutOutliers(values));
  const range = (sorted.at(-1) ?? 0) - (sorted[0] ?? 0);
  let greatest = 2;
  if (range === 0) return greatest;
  const narrowest = (1.75 * sampleStandardDeviation(sorted)) / Math.cbrt(sorted.length);
  for (let width = narrowest; width > 0 && width < range; width *= 2)
    greatest = Math.max(greatest, histogramModality(adaptiveHistogram(sorted, width)));
  return greatest;
}

/** Lays a bin over the densest stretch, then does the same on each side, so that no edge splits a mode. */
function adaptiveHistogram(sorted: number[], width: number): number[] {
  const { start, end } = densestWindow(sorted, width);
  const [left, right] = [sorted.slice(0, start), sorted.slice(end)];
  const gap = (from = 0, to = 0): number[] => (to - from > width ? [0] : []);
  return [
    ...(left.length > 0 ? [...adaptiveHistogram(left, width), ...gap(left.at(-1), sorted[start])] : []),
    end - start,
    ...(right.length > 0 ? [...gap(sorted[end - 1], right[0]), ...adaptiveHistogram(right, width)] : []),
  ];
}

function densestWindow(sorted: number[], width: number): { start: number; end: number } {
  let best = { start: 0, end: 0 };
  let end = 0;
  sorted.forEach((first, start) => {
    while ((sorted[end] ?? Infinity) - first <= width) end++;
    if (end - start > best.end - best.start) best = { start, end };
  });
  return best;
}
