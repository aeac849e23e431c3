/**
 * How much the samples' own interval must widen to hold 99 in 100 pairs of identical methods. A process cannot
 * see this from within. `npm run bench -- floors` measures both; docs/manual/measurements.md has the figures.
 */

/** For cases that took turns, iteration by iteration. */
export const TURNS_FLOOR = 0.05;

/** For cases measured at different times, whether in one run or in two. */
export const DRIFT_FLOOR = 0.26;
