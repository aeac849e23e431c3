/** Decides whether short turns would misrepresent a method. It then gets long ones, and so do the cases beside it. */
import { min } from "d3-array";
import type { CaseInfo } from "../../src/core/result";
import { currentLaunch, isSlow, slowMilliseconds, type CaseHistory, type Timing } from "./pacing";

/** Enough for one of them to be undisturbed. */
export const TRIAL_TURNS = 8;

/** A method that is this much slower in a short turn has lost its caches, or its branch history, to the others. */
const COLD = 1.04;
/** A turn that takes this many times its length has slow calls or slow fixtures. */
const OVERRUN = 3;

/** What can be told before any short turn. Threads take time to get going together, and percentiles need many calls. */
export function seemsToNeedLongTurns({ threads = 1, mode }: CaseInfo, history: CaseHistory): boolean {
  const hasPaused = ({ settled, nanoseconds, core }: Timing): boolean =>
    settled && nanoseconds - (core?.waited ?? 0) > slowMilliseconds(history) * 1e6;
  return (
    threads > 1 ||
    mode === "sample" ||
    isSlow(history) ||
    currentLaunch(history).warmup.slice(2).some(hasPaused)
  );
}

/** Compares the best of some short turns with the best of the last warm-ups, since noise only ever adds time. */
export function suffersInShortTurns(history: CaseHistory, trials: Timing[]): boolean {
  if (min(trials, ({ milliseconds }) => milliseconds)! > history.schedule.measure.milliseconds * OVERRUN)
    return true;
  const long = min(currentLaunch(history).warmup.slice(-3), ({ cost }) => cost) ?? Infinity;
  // Without one quiet trial, the machine is the likelier cause.
  const sawQuiet = trials.some(
    ({ core }) => !core || Math.max(core.before, core.after) <= history.probeFloor() * COLD,
  );
  return sawQuiet && min(trials, ({ cost }) => cost)! > long * COLD;
}
