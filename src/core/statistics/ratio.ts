import type { Interval } from "./interval";

export function reciprocal({ value, low, high }: Interval): Interval {
  return { value: 1 / value, low: 1 / high, high: 1 / low };
}

/** Half the interval of each mean, as a share of that mean, and of their difference. */
export interface Margins {
  top: number;
  bottom: number;
  /** Less than the other two combined where the same things disturbed both. */
  difference: number;
}

/**
 * Fieller's interval for the quotient of two means. Swapping them gives exactly the reciprocal. Where the interval
 * of a mean reaches zero, that of the quotient reaches zero or has no upper end.
 */
export function quotientInterval(value: number, { top, bottom, difference }: Margins): Interval {
  const [a, b] = [1 - top ** 2, 1 - bottom ** 2];
  const middle = (a + b + difference ** 2) / 2;
  const root = middle + Math.sqrt(Math.max(0, middle ** 2 - a * b));
  return { value, low: a > 0 ? (value * a) / root : 0, high: b > 0 ? (value * root) / b : Infinity };
}
