import type { Preset } from "./presets";
import type { Schedule, StageSchedule } from "./result";

/** Of the way in which we measure. The manual's page on statistics says how the versions differ. */
export const METHOD_VERSION = 2;

export const stage = (min: number, max: number, milliseconds: number): StageSchedule => ({
  min,
  max,
  milliseconds,
});

export const schedule = (launches: number, warmup: StageSchedule, measure: StageSchedule): Schedule => ({
  launches,
  discardedLaunches: 0,
  warmup,
  measure,
});

const goingOn = (mostLaunches: number, least: Schedule): Schedule => ({ ...least, mostLaunches });

/**
 * For each preset, its schedule and then shorter ones for runs with many cases. A shared machine changes speed
 * within milliseconds, so short turns compare better than long ones, and more of them are undisturbed.
 * The first process takes the most turns, to show rare pauses. Later ones take the least, so that there are more.
 */
export const ladders: Record<Exclude<Preset, "as-written">, [Schedule, ...Schedule[]]> = {
  quick: [
    goingOn(30, schedule(1, stage(5, 24, 50), stage(30, 70, 3))),
    goingOn(30, schedule(1, stage(5, 14, 50), stage(30, 50, 3))),
  ],
  thorough: [
    goingOn(60, schedule(3, stage(10, 60, 50), stage(30, 70, 3))),
    goingOn(60, schedule(3, stage(5, 24, 50), stage(30, 50, 3))),
    goingOn(60, schedule(2, stage(5, 20, 50), stage(20, 25, 3))),
  ],
  smoke: [schedule(1, stage(0, 0, 25), stage(1, 1, 25))],
};

/** For methods that short turns would misrepresent. */
export function withLongTurns(short: Schedule): Schedule {
  const count = Math.ceil(short.measure.max / 5);
  return { ...short, measure: stage(count, count, 25) };
}
