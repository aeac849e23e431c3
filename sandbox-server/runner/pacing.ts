/** Fits a case's schedule to what its current process shows: how long it warms up, and what a slow method can afford. */
import { median, quantile, sum } from "simple-statistics";
import type { Stage } from "../../src/core/events";
import type { Schedule } from "../../src/core/result";
import { withLongTurns } from "../../src/core/schedules";
import type { Iteration } from "./guest-messages";

/** The first iteration is short so that the reader soon sees a point, and those of later processes to end sooner. */
const BRIEF_MILLISECONDS = 25;
/** Warm-up goes on while the latest iterations beat the earlier ones by this factor. */
const STILL_IMPROVING = 1.08;
/** Processes differ by luck, but code that is not yet optimised differs by more. */
const CAUGHT_UP = 1.15;
/** How far a slow method may stretch a preset's schedule before we cut iterations. */
const STRETCH = 3;
/** A method is slow when its warm-up iterations take this many times their length. */
const SLOW = 1.6;
const FEWEST_SAMPLES = 3;
/** One slow call may be a cold start; it takes a second to tell. */
const FEWEST_WARMUPS = 2;

export interface Timing {
  /** Lower is faster, whatever the mode. */
  cost: number;
  operations: number;
  bytes?: number;
  hasCollected?: boolean;
  settled: boolean;
  /** Of the timed calls. */
  nanoseconds: number;
  /** Of the whole turn. */
  milliseconds: number;
  core?: Iteration["core"];
}

export interface LaunchHistory extends Record<Stage, Timing[]> {
  /** How many cores' worth of other work the machine did while it was measured. */
  otherLoad?: number;
}

/** All that a case has shown so far. */
export interface CaseHistory {
  schedule: Schedule;
  /** True when the schedule is a preset's, and may be cut short for a slow method. */
  adjustable: boolean;
  /** Equal for cases that are compared with each other, and so are measured for equally long. */
  rivalry: string;
  /** The iterations of each process, from the discarded ones to the current one. */
  launches: LaunchHistory[];
  /** Set once a few samples have carried much of its time or its bytes, or of a rival's. */
  hasRareEvents?: boolean;
  /** It keeps several cores busy, so its own threads may slow the probe or make it wait. */
  isParallel?: boolean;
  /** The probe's time on an undisturbed core, as far as it is known by now. */
  probeFloor(): number;
}

export const currentLaunch = ({ launches }: CaseHistory): LaunchHistory => launches.at(-1)!;

/** Its current process has had no turn yet. */
export const isUntouched = (history: CaseHistory): boolean =>
  currentLaunch(history).warmup.length + currentLaunch(history).measure.length === 0;

/** How many launches of the schedule have not begun. */
export const launchesToCome = ({ schedule, launches }: CaseHistory): number =>
  Math.max(0, schedule.discardedLaunches + schedule.launches - launches.length);

/** A later process of a preset, which can learn from the first. */
const isFollowUp = ({ adjustable, launches }: CaseHistory): boolean => adjustable && launches.length > 1;

export function nextMilliseconds(history: CaseHistory, stage: Stage): number {
  const { milliseconds } = history.schedule[stage];
  const isFirst = history.adjustable && currentLaunch(history).warmup.length === 0;
  const isBrief = stage === "warmup" && (isFirst || (isFollowUp(history) && hasShortTurns(history)));
  return isBrief ? Math.min(milliseconds, BRIEF_MILLISECONDS) : milliseconds;
}

export function needsWarmup(history: CaseHistory): boolean {
  const { warmup, measure } = currentLaunch(history);
  if (measure.length > 0) return false;
  const { min, max, milliseconds } = affordableCounts(history).warmup;
  const share = isFollowUp(history) ? nextMilliseconds(history, "warmup") / milliseconds : 1;
  const done = warmup.length * share;
  return done < max && ((done < min && !hasCaughtUp(history)) || !isWarm(warmup));
}

/** A later process need not wait for a JIT that the first has shown to have nothing more to give. */
function hasCaughtUp(history: CaseHistory): boolean {
  const { warmup } = currentLaunch(history);
  if (!isFollowUp(history) || !hasShortTurns(history) || warmup.length < 4) return false;
  const costsOf = (timings: Timing[]): number[] => timings.map(({ cost }) => cost);
  const known = quantile(costsOf(history.launches[0]!.measure), 0.25);
  return Math.min(...costsOf(warmup.slice(-2))) <= known * CAUGHT_UP;
}

function isWarm(warmup: Timing[]): boolean {
  if (warmup.slice(-2).some(({ settled }) => !settled)) return false;
  const costs = warmup.slice(-4).map(({ cost }) => cost);
  if (costs.length < 4) return true;
  return Math.min(...costs.slice(0, 2)) <= median(costs.slice(2)) * STILL_IMPROVING;
}

/** True when a preset's warm-up, cut short or not, ran out while the harness still asked for more. */
export function warmupRanOut(history: CaseHistory): boolean {
  const latest = currentLaunch(history).warmup.slice(-3);
  return history.adjustable && latest.length > 0 && latest.every(({ settled }) => !settled);
}

export const hasShortTurns = ({ adjustable, schedule }: CaseHistory): boolean =>
  adjustable && schedule.measure.milliseconds < BRIEF_MILLISECONDS;

/** A warm-up iteration that lasts longer than this has slow calls, slow fixtures or a pause. */
export const slowMilliseconds = ({ schedule }: CaseHistory): number => schedule.warmup.milliseconds * SLOW;

export const isSlow = (history: CaseHistory): boolean =>
  iterationMilliseconds(history) > slowMilliseconds(history);

/** The schedule's counts, or fewer for a slow method. */
export function affordableCounts(history: CaseHistory): Pick<Schedule, Stage> {
  const { schedule } = history;
  if (!history.adjustable || currentLaunch(history).warmup.length === 0) return schedule;
  if (isSlow(history)) return countsForSlowMethod(history);
  const count = isFollowUp(history) && !history.hasRareEvents ? schedule.measure.min : schedule.measure.max;
  return { warmup: schedule.warmup, measure: { ...schedule.measure, min: count, max: count } };
}

function countsForSlowMethod(history: CaseHistory): Pick<Schedule, Stage> {
  // It will get long turns.
  const { warmup, measure } = hasShortTurns(history) ? withLongTurns(history.schedule) : history.schedule;
  const budget = STRETCH * (warmup.min * warmup.milliseconds + measure.min * measure.milliseconds);
  const affordable = Math.floor(budget / iterationMilliseconds(history));
  const samples = Math.min(measure.min, Math.max(FEWEST_SAMPLES, Math.round((affordable * 2) / 3)));
  const warmups = Math.min(warmup.max, Math.max(FEWEST_WARMUPS, affordable - samples));
  return {
    warmup: { ...warmup, min: Math.min(warmup.min, warmups), max: warmups },
    measure: { ...measure, min: samples, max: samples },
  };
}

/** The shorter of the last two warm-ups, since one alone may have paid for loading or compiling. */
export function iterationMilliseconds(history: CaseHistory): number {
  const { warmup, measure } = currentLaunch(history);
  const latest = (warmup.length > 0 ? warmup : measure).slice(-2);
  return latest.length === 0 ? 0 : Math.min(...latest.map(({ milliseconds }) => milliseconds));
}

/** The least that the current process still needs. */
export function neededMilliseconds(history: CaseHistory): number {
  const counts = affordableCounts(history);
  const slowest = iterationMilliseconds(history);
  const left = (stage: Stage): number => {
    const { min, milliseconds } = counts[stage];
    const each = milliseconds < BRIEF_MILLISECONDS && history.adjustable ? milliseconds : slowest;
    return Math.max(0, min - currentLaunch(history)[stage].length) * Math.max(milliseconds, each);
  };
  return left("warmup") + left("measure");
}

/** The time of the samples that it took beyond its schedule. */
export function extraMilliseconds({ schedule, launches }: CaseHistory): number {
  const extra = launches.flatMap(({ measure }) => measure.slice(schedule.measure.max));
  return sum(extra.map(({ milliseconds }) => milliseconds));
}
