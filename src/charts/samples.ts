import { range } from "d3-array";
import { fractionAlong, pin } from "./axes";
import type { Axis } from "./spec";

/** About as many dots as an SVG can redraw several times a second without being felt. */
export const DOT_BUDGET = 1200;

export interface Dot {
  index: number;
  value: number;
  at: number;
  beyond?: "low" | "high";
}

/** Every sample; or, past `limit`, one from each small stretch of the axis, which keeps the outliers. */
export function dotsOf(samples: number[], axis: Axis, limit: number): Dot[] {
  const dots = samples.map((value, index) => ({ index, value, ...pin(axis, value) }));
  if (dots.length <= limit) return dots;
  const byStretch = new Map<number, Dot>();
  for (const dot of dots) {
    const stretch = Math.round(fractionAlong(axis, dot.at) * limit);
    if (!byStretch.has(stretch)) byStretch.set(stretch, dot);
  }
  return [...byStretch.values()];
}

/** Every point of a line; or, past `limit`, the lowest and highest of each run of points, which keeps its spikes. */
export function outlineOf<Point extends { value: number }>(points: Point[], limit: number): Point[] {
  if (points.length <= limit) return points;
  // A power of two, so that the points already drawn seldom change as more arrive.
  const size = 2 ** Math.ceil(Math.log2((2 * points.length) / limit));
  return range(0, points.length, size).flatMap((start) => {
    const run = points.slice(start, start + size);
    const lowest = run.reduce((a, b) => (b.value < a.value ? b : a));
    const highest = run.reduce((a, b) => (b.value > a.value ? b : a));
    return run.filter((point) => point === lowest || point === highest);
  });
}

/** From -1 to 1, evenly scattered, and fixed for a sample so that its dot never moves. */
export function jitter(index: number): number {
  const goldenRatio = 0.618_033_988_75;
  return (((0.5 + index * goldenRatio) % 1) - 0.5) * 2;
}
