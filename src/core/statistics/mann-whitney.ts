import normalCdf from "@stdlib/stats-base-dists-normal-cdf";
import { sum } from "simple-statistics";
import { ascending } from "./quartiles";

export interface MannWhitneyResult {
  /** The pairs in which the first sample's value is the greater; a tie counts a half. */
  u: number;
  /** Two-sided. */
  p: number;
  /** Whether `p` was counted, or came from the normal approximation. */
  exact: boolean;
}

/** Counting takes time in the fourth power of this; beyond it the approximation is close. */
const MOST_VALUES_COUNTED = 50;

/** Tests whether one sample tends to exceed the other, whatever their shapes. Neither may be empty. */
export function mannWhitney(a: number[], b: number[]): MannWhitneyResult {
  const pooled = ascending([...a, ...b]);
  const ties = tiesOf(pooled);
  // Tied values share their mean rank. Twice that is a whole number, and so can index an array.
  const doubledRanks = (values: number[]): number[] =>
    values.map((value) => ties.get(value)?.doubledRank ?? 0);
  const doubledSum = sum(doubledRanks(a));
  const u = (doubledSum - a.length * (a.length + 1)) / 2;

  const exact = pooled.length <= MOST_VALUES_COUNTED;
  const tail = exact
    ? countedTail(doubledRanks(pooled), a.length, doubledSum)
    : normalTail(u, a.length, b.length, [...ties.values()]);
  return { u, p: Math.min(1, 2 * tail), exact };
}

interface Tie {
  size: number;
  doubledRank: number;
}

function tiesOf(sorted: number[]): Map<number, Tie> {
  const ties = new Map<number, Tie>();
  sorted.forEach((value, index) => {
    const size = (ties.get(value)?.size ?? 0) + 1;
    ties.set(value, { size, doubledRank: 2 * (index + 1) - (size - 1) });
  });
  return ties;
}

/** Of all the ways to draw `size` of the ranks, the share in the smaller tail at `observed`. */
function countedTail(ranks: number[], size: number, observed: number): number {
  // ways[drawn * width + total]: how many draws of that many ranks have that total.
  const width = sum(ranks) + 1;
  const ways = new Float64Array((size + 1) * width);
  ways[0] = 1;
  for (const rank of ranks) {
    const step = width + rank;
    for (let cell = ways.length - 1; cell >= step; cell--)
      ways[cell] = (ways[cell] ?? 0) + (ways[cell - step] ?? 0);
  }
  const byTotal = [...ways.subarray(size * width)];
  return Math.min(sum(byTotal.slice(0, observed + 1)), sum(byTotal.slice(observed))) / sum(byTotal);
}

/** With the corrections for ties and for continuity. */
function normalTail(u: number, m: number, n: number, ties: Tie[]): number {
  const total = m + n;
  const tied = sum(ties.map(({ size }) => size ** 3 - size)) / (total * (total - 1));
  const deviation = Math.sqrt(((m * n) / 12) * (total + 1 - tied));
  return normalCdf(0.5 - Math.abs(u - (m * n) / 2), 0, deviation);
}
