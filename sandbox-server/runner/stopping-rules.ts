/** When a process has given enough samples. Whether a case gets another process is in settling.ts. */
import { sum } from "d3-array";
import type { Preset } from "../../src/core/presets";
import { meanAndError } from "../../src/core/statistics/interval";
import { lacksQuietSamples } from "./disturbance";
import { affordableCounts, currentLaunch, type CaseHistory } from "./pacing";
import { restsOnFewSamples } from "./rare-events";

/**
 * A pure function. Between rounds of turns it gives the cases whose next sample is their process's last. A harness
 * tears down within its last iteration, so it must know before.
 */
export type StoppingRule = (measured: CaseHistory[], hasTimeToSpare: () => boolean) => CaseHistory[];

/** BenchmarkDotNet's rule for an open count: stop when the error is within this share of the mean. */
const PRECISE_ENOUGH = 0.02;
/** How much longer than its schedule one process may be measured, for each reason. */
const EXTENSION_MILLISECONDS = { quiet: 1200, rareEvents: 3500 };

/** How many samples it will have beyond its schedule, after the next. */
const surplusOf = (history: CaseHistory): number =>
  currentLaunch(history).measure.length + 1 - affordableCounts(history).measure.max;

const isCounted = (history: CaseHistory): boolean => surplusOf(history) >= 0;

function needsMore(history: CaseHistory): boolean {
  if (!history.adjustable) return false;
  const { max, milliseconds } = history.schedule.measure;
  const spent = sum(currentLaunch(history).measure, (timing) => Math.max(timing.milliseconds, milliseconds));
  const extra = spent - max * milliseconds;
  if (extra >= EXTENSION_MILLISECONDS.rareEvents) return false;
  // The checks take a pass over all samples, which is too much for every short turn.
  if (surplusOf(history) % Math.ceil(max / 20) !== 0) return true;
  return (extra < EXTENSION_MILLISECONDS.quiet && lacksQuietSamples(history)) || restsOnFewSamples(history);
}

/** Rivals go on together, or the later samples would meet the machine's drift alone. */
const untilEnough: StoppingRule = (measured, hasTimeToSpare) => {
  const counted = measured.filter(isCounted);
  if (counted.length === 0 || !hasTimeToSpare()) return counted;
  const goingOn = new Set(counted.filter(needsMore).map(({ rivalry }) => rivalry));
  return counted.filter(({ adjustable, rivalry }) => !adjustable || !goingOn.has(rivalry));
};

function isPrecise(history: CaseHistory): boolean {
  const costs = currentLaunch(history).measure.map(({ cost }) => cost);
  if (costs.length + 1 < history.schedule.measure.min) return false;
  const { mean, error } = meanAndError(costs);
  return mean !== null && error !== null && error <= Math.abs(mean) * PRECISE_ENOUGH;
}

export const stoppingRules: Record<Preset, StoppingRule> = {
  quick: untilEnough,
  thorough: untilEnough,
  smoke: (measured) => measured.filter(isCounted),
  "as-written": (measured) => measured.filter((history) => isCounted(history) || isPrecise(history)),
};
