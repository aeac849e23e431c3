import { greatest, least, range } from "d3-array";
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

/** More than this would only hide each other. */
const MOST_DOTS_OF_A_CASE = 400;

/**
 * Every sample; or, past `budget`, an even share of them, which keeps their shape, and one from each small
 * stretch of the axis that those miss, which keeps the outliers.
 */
export function dotsOf(samples: number[], axis: Axis, budget: number): Dot[] {
  const limit = Math.min(budget, MOST_DOTS_OF_A_CASE);
  const dots = samples.map((value, index) => ({ index, value, ...pin(axis, value) }));
  if (dots.length <= limit) return dots;
  const stretchOf = ({ at }: Dot): number => Math.round((fractionAlong(axis, at) * limit) / 4);
  // A power of two, so that the dots already drawn stay as more arrive, or go by halves.
  const stride = 2 ** Math.ceil(Math.log2(dots.length / (limit * 0.75)));
  const isRegular = ({ index }: Dot): boolean => index % stride === 0;
  const reached = new Set(dots.filter(isRegular).map(stretchOf));
  const extremes = [least(dots, ({ value }) => value), greatest(dots, ({ value }) => value)];
  return dots.filter((dot) => {
    const isFirstThere = !reached.has(stretchOf(dot));
    reached.add(stretchOf(dot));
    return isFirstThere || isRegular(dot) || extremes.includes(dot);
  });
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
