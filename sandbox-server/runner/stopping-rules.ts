import type { Preset } from "../../src/core/presets";
import { meanAndError } from "../../src/core/statistics/interval";
import { affordableCounts, currentLaunch, launchesToCome, type CaseHistory } from "./pacing";

/** What follows a case's next sample. A harness tears down within its last iteration, so it must know before. */
export type Decision = "go-on" | "end-launch" | "end-case";

/** A pure function. Between rounds of turns it is asked about each case that is being measured. */
export type StoppingRule = (asked: CaseHistory, all: readonly CaseHistory[]) => Decision;

/** BenchmarkDotNet's rule for an open count: stop when the error is within this share of the mean. */
const PRECISE_ENOUGH = 0.02;

const endOfLaunch = (asked: CaseHistory): Decision => (launchesToCome(asked) > 0 ? "end-launch" : "end-case");

function untilCounted(asked: CaseHistory): Decision {
  const next = currentLaunch(asked).measure.length + 1;
  return next >= affordableCounts(asked).measure.max ? endOfLaunch(asked) : "go-on";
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
  quick: untilCounted,
  thorough: untilCounted,
  smoke: untilCounted,
  "as-written": untilPrecise,
};
