import type { Interval } from "./interval";
import { welch, type WelchOptions } from "./welch";

/**
 * How many times `a` is `b`: Welch's interval on the logarithms, so that swapping the two gives
 * exactly the reciprocal. Every value must be above zero.
 */
export function ratioOf(a: number[], b: number[], options?: WelchOptions): Interval {
  const { value, low, high } = welch(a.map(Math.log), b.map(Math.log), options).difference;
  return { value: Math.exp(value), low: Math.exp(low), high: Math.exp(high) };
}

/** The same for values measured side by side, so that whatever hit both cancels out. */
export function pairedRatioOf(a: number[], b: number[], options?: WelchOptions): Interval {
  const quotients = a.map((value, index) => value / (b[index] ?? NaN));
  // Against a constant, Welch's interval is the one-sample interval.
  return ratioOf(
    quotients,
    quotients.map(() => 1),
    options,
  );
}

export function reciprocal({ value, low, high }: Interval): Interval {
  return { value: 1 / value, low: 1 / high, high: 1 / low };
}

/** Moves both ends of a ratio's interval outwards; `by` 0.04 is 4%. */
export function widened({ value, low, high }: Interval, by: number): Interval {
  return { value, low: low / (1 + by), high: high * (1 + by) };
}
