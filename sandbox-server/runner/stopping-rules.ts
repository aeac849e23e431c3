import { sum } from "d3-array";
import type { Preset } from "../../src/core/presets";
import { meanAndError } from "../../src/core/statistics/interval";
import { affordableCounts, currentLaunch, launchesToCome, type CaseHistory } from "./pacing";
import { restsOnFewSamples } from "./rare-events";

/** What follows a case's next sample. A harness tears down within its last iteration, so it must know before. */
export type Decision = "go-on" | "end-launch" | "end-case";

/** A pure function. Between rounds of turns it is asked about each case that is being measured. */
export type StoppingRule = (
  asked: CaseHistory,
  all: readonly CaseHistory[],
  hasTimeToSpare: boolean,
) => Decision;

/** BenchmarkDotNet's rule for an open count: stop when the error is within this share of the mean. */
const PRECISE_ENOUGH = 0.02;

const endOfLaunch = (asked: CaseHistory): Decision => (launchesToCome(asked) > 0 ? "end-launch" : "end-case");

function untilCounted(asked: CaseHistory): Decision {
  const next = currentLaunch(asked).measure.length + 1;
  return next >= affordableCounts(asked).measure.max ? endOfLaunch(asked) : "go-on";
}

/** How much longer than its schedule one process may be measured. */
const EXTENSION_MILLISECONDS = 3500;

function mayBeExtended(history: CaseHistory): boolean {
  const { max, milliseconds } = history.schedule.measure;
  const { measure } = currentLaunch(history);
  const spent = sum(measure, (timing) => Math.max(timing.milliseconds, milliseconds));
  return history.adjustable && spent < max * milliseconds + EXTENSION_MILLISECONDS;
}

/** Rivals go on together, or the later samples would meet the machine's drift alone. */
function untilRareEventsCount(
  asked: CaseHistory,
  all: readonly CaseHistory[],
  hasTimeToSpare: boolean,
): Decision {
  const decision = untilCounted(asked);
  if (decision === "go-on" || !hasTimeToSpare || !mayBeExtended(asked)) return decision;
  const isUnsure = (rival: CaseHistory): boolean =>
    rival.rivalry === asked.rivalry &&
    rival.launches.length === asked.launches.length &&
    // One that has ended is behind by now.
    currentLaunch(rival).measure.length === currentLaunch(asked).measure.length &&
    mayBeExtended(rival) &&
    restsOnFewSamples(currentLaunch(rival).measure);
  return all.some(isUnsure) ? "go-on" : decision;
}

function untilPrecise(asked: CaseHistory): Decision {
  const costs = currentLaunch(asked).measure.map(({ cost }) => cost);
  const { min, max } = asked.schedule.measure;
  if (costs.length + 1 < min || costs.length + 1 >= max) return untilCounted(asked);
  const { mean, error } = meanAndError(costs);
  const isPrecise = mean !== null && error !== null && error <= Math.abs(mean) * PRECISE_ENOUGH;
  return isPrecise ? endOfLaunch(asked) : "go-on";
}

export const stoppingRules: Record<Preset, StoppingRule> = {
  quick: untilRareEventsCount,
  thorough: untilRareEventsCount,
  smoke: untilCounted,
  "as-written": untilPrecise,
};
