import { isLong, type Preset } from "../../src/core/presets";
import type { Schedule, StageSchedule } from "../../src/core/result";
import { ladders, schedule, stage } from "../../src/core/schedules";
import { MAX_TIMER_SECONDS, type Limits } from "../limits";
import type { PlannedCase } from "./adapter";
import { outOfTime, RunError } from "./run-error";

/** About what it costs to start a process, on the slower of our runtimes. */
const LAUNCH_MILLISECONDS = 300;

/** Each is an event that the server keeps, and a point on a chart. */
export const MAX_ITERATIONS = 20_000;

/** A preset aims at no more than this share of the time limit, since warm-up may take longer than planned. */
export const PLANNED_SHARE = 0.6;
/** A quick run that would take longer than this is no longer quick. */
const QUICK_SECONDS = 40;

export function timeLimitSeconds(preset: Preset, caseCount: number, limits: Limits): number {
  if (isLong(preset)) return limits.longSeconds;
  return Math.max(limits.quickSeconds, Math.min(limits.quickSecondsPerCase * caseCount, MAX_TIMER_SECONDS));
}

/** The least time that a schedule can take. */
export function plannedMilliseconds({ launches, discardedLaunches, warmup, measure }: Schedule): number {
  const launch = LAUNCH_MILLISECONDS + warmup.min * warmup.milliseconds + measure.min * measure.milliseconds;
  return (launches + discardedLaunches) * launch;
}

/** Gives each case its schedule, or throws at once if the run cannot fit its limit. */
export function fitSchedules(
  cases: Pick<PlannedCase, "written" | "fixedWork" | "asksForSchedule">[],
  preset: Preset,
  limitSeconds: number,
): { schedules: Schedule[]; notes: string[] } {
  const seconds = (schedules: Schedule[]): number =>
    schedules.reduce((sum, item) => sum + plannedMilliseconds(item), 0) / 1000;

  const notes: string[] = [];
  let schedules = cases.map(({ written }) => written);
  if (preset !== "as-written") {
    const ladder = ladders[preset];
    // A case without warm-up beside one with it is about the warm-up, which a preset must not even out.
    const someWarmUp = cases.some(({ written }) => written.warmup.max > 0);
    const apply = (rung: Schedule): Schedule[] =>
      cases.map(({ written, fixedWork }) => {
        if (fixedWork && preset !== "smoke") return forFixedWork(written, rung);
        return someWarmUp && written.warmup.max === 0 ? { ...rung, warmup: written.warmup } : rung;
      });
    const aim = Math.min(limitSeconds * PLANNED_SHARE, preset === "quick" ? QUICK_SECONDS : Infinity);
    const fits = (rung: Schedule): boolean =>
      seconds(apply(rung)) <= aim && mostIterations(apply(rung)) <= MAX_ITERATIONS / 2;
    const rung = ladder.find(fits) ?? ladder.at(-1) ?? ladder[0];
    schedules = apply(rung);
    if (rung !== ladder[0]) {
      notes.push(
        `With ${cases.length} cases, each gets ${describe(rung)} in place of ${describe(ladder[0])}.`,
      );
    }
    const isKept = (index: number): boolean =>
      cases[index]!.fixedWork && String(counts(cases[index]!.written)) === String(counts(schedules[index]!));
    if (cases.some((item, index) => item.asksForSchedule && !isKept(index))) {
      notes.push(
        `The ${preset} preset decides the schedule. To follow the one in the source, choose as-written.`,
      );
    }
  }

  const needed = seconds(schedules);
  if (needed > limitSeconds) {
    const wayOut =
      preset === "as-written"
        ? "Ask for fewer or shorter iterations and processes in the source, or choose the quick or thorough preset."
        : "Use fewer methods or parameter values.";
    throw outOfTime(
      `This run needs at least ${Math.ceil(needed)} s, and the limit is ${limitSeconds} s. ${wayOut}`,
    );
  }
  const iterations = mostIterations(schedules);
  if (iterations > MAX_ITERATIONS) {
    const message = `This run asks for up to ${iterations} iterations, and the limit is ${MAX_ITERATIONS}. Ask for fewer.`;
    throw new RunError({ status: "limit", limit: "output", message });
  }
  return { schedules, notes };
}

const mostIterations = (schedules: Schedule[]): number =>
  schedules.reduce((sum, { launches, warmup, measure }) => sum + launches * (warmup.max + measure.max), 0);

/** An iteration of fixed work has no length, so only its counts can be replaced. */
const counts = ({ launches, discardedLaunches, warmup, measure }: Schedule): number[] => [
  launches,
  discardedLaunches,
  warmup.min,
  warmup.max,
  measure.min,
  measure.max,
];

/** A single shot is about the state that its source chose, so its counts stand, within bounds. */
function forFixedWork(written: Schedule, rung: Schedule): Schedule {
  const bounded = ({ min }: StageSchedule): StageSchedule => stage(Math.min(min, 20), Math.min(min, 20), 0);
  const measure = bounded(written.measure);
  const launchesForFiveSamples = Math.ceil(5 / Math.max(1, measure.min));
  const launches = Math.max(rung.launches, Math.min(written.launches, launchesForFiveSamples));
  return schedule(launches, bounded(written.warmup), measure);
}

function describe({ launches, warmup, measure }: Schedule): string {
  const iterations = `up to ${warmup.max} warm-ups and ${measure.max} iterations`;
  return launches === 1 ? iterations : `${launches} processes with ${iterations}`;
}
