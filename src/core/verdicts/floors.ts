/**
 * How far apart two identical methods read, 19 times in 20: a process cannot see this from within,
 * so a verdict's interval is widened by it. `npm run bench -- floors` measures both.
 */

/** For cases that took turns, iteration by iteration. */
export const TURNS_FLOOR = 0.04;

/** For cases measured at different times, whether in one run or in two. */
export const DRIFT_FLOOR = 0.15;
