/** The usual pictures of a sample, as marks. */
import { extent, sampleStandardDeviation, sum } from "simple-statistics";
import { fences, quartiles, withoutOutliers } from "../../core/statistics/quartiles";
import { bar, boxes, colours, dots, segments, type Mark, type MarkStyle, type Point } from "./marks";
import { repeat } from "./random";

export type Domain = [number, number];

/** The range of the values, with a margin. It is never empty. */
export function domainAround(values: number[]): Domain {
  const [low, high] = extent(values);
  const margin = Math.max((high - low) * 0.06, Math.abs(high) * 1e-6) || 1;
  return [low - margin, high + margin];
}

export interface Bin {
  from: number;
  to: number;
  count: number;
}

/** Bins from the least value to the greatest, with one of their edges at `edge`. */
export function binsOf(values: number[], width: number, edge = 0): Bin[] {
  const places = values.map((value) => Math.floor((value - edge) / width));
  const [first, last] = extent(places);
  const counts = repeat(last - first + 1, () => 0);
  for (const place of places) counts[place - first] = (counts[place - first] ?? 0) + 1;
  return counts.map((count, index) => {
    const from = edge + (first + index) * width;
    return { from, to: from + width, count };
  });
}

export function histogram(bins: Bin[], style?: MarkStyle): Mark {
  const bars = bins
    .filter(({ count }) => count > 0)
    .map(({ from, to, count }) => {
      const gap = (to - from) * 0.04;
      return { x: from + gap, x2: to - gap, y: 0, y2: count };
    });
  return boxes(bars, style);
}

const CURVE_POINTS = 100;

/** A Gaussian kernel density, by default with Silverman's bandwidth. The area under it is 1. */
export function densityOf(values: number[], [low, high]: Domain, bandwidth = silverman(values)): Point[] {
  const step = (high - low) / CURVE_POINTS;
  // A narrower kernel could fall between two points of the curve.
  const width = Math.max(bandwidth, step * 0.7);
  const scale = values.length * width * Math.sqrt(2 * Math.PI);
  return repeat(CURVE_POINTS + 1, (index) => {
    const x = low + index * step;
    return { x, y: sum(values.map((value) => Math.exp(-0.5 * ((x - value) / width) ** 2))) / scale };
  });
}

function silverman(values: number[]): number {
  const { q1, q3 } = quartiles(values);
  return 0.9 * Math.min(sampleStandardDeviation(values), (q3 - q1) / 1.34) * values.length ** -0.2;
}

/** Leaves out values that would be drawn on top of another. */
export function distinguishable(values: number[], [low, high]: Domain): number[] {
  return [...new Map(values.map((value) => [Math.round((400 * value) / (high - low)), value])).values()];
}

/** A horizontal box plot, centred on `y`. */
export function boxPlot(values: number[], y: number, half: number, colour = colours.blue): Mark[] {
  const { q1, median, q3 } = quartiles(values);
  const [least, greatest] = extent(withoutOutliers(values));
  const { lower, upper } = fences(values);
  const outliers = values.filter((value) => value < lower || value > upper);
  const strokes = [
    { x: least, x2: q1, y },
    { x: q3, x2: greatest, y },
    { x: median, y: y - half, y2: y + half, size: 2.5 },
  ];
  return [
    boxes([bar(q1, q3, y, half)], { colour, opacity: 0.3 }),
    segments(strokes, { colour }),
    dots(
      distinguishable(outliers, domainAround(values)).map((x) => ({ x, y })),
      { colour, size: 5 },
    ),
  ];
}
