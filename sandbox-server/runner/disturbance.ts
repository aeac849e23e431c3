/** Chooses samples by what the machine did around them, and never by their own value. */
import { mean, median, sort, sum } from "d3-array";
import type { CaseOutcome } from "../../src/core/result";
import { FEWEST_VALUES } from "../../src/core/statistics/margin";
import { currentLaunch, type CaseHistory, type LaunchHistory, type Timing } from "./pacing";

/** A sample is quiet if the machine was at most this many times slower than at its best. */
const QUIET = 1.1;
/** Of the samples that count, on average. */
const NOTABLE_SLOWDOWN = 1.05;
/** With fewer cores' worth of other work than this, a thread that waits for a core waits for its own process. */
const SOME_LOAD = 0.15;
/** A probe at each end says nothing about a longer sample. */
const LONGEST_PROBED_NANOSECONDS = 100e6;
/** A sample that is this many times the usual length holds a pause of the method's own. */
const PROLONGED = 2;

const waitedIn = ({ core, nanoseconds }: Timing, { otherLoad = 0 }: LaunchHistory): number =>
  core && otherLoad >= SOME_LOAD ? Math.min(core.waited, nanoseconds * 0.99) : 0;

const ownNanoseconds = (timing: Timing, launch: LaunchHistory): number =>
  timing.nanoseconds - waitedIn(timing, launch);

const usualNanoseconds = (launch: LaunchHistory): number =>
  median(launch.measure, (timing) => ownNanoseconds(timing, launch)) ?? 0;

const isProbed = (launch: LaunchHistory): boolean => usualNanoseconds(launch) <= LONGEST_PROBED_NANOSECONDS;

/** How many times slower than at its best the machine was, for each measured sample. */
function slowdownsOf(launch: LaunchHistory, floor: number): number[] {
  const { measure } = launch;
  const usual = usualNanoseconds(launch);
  const best = usual <= LONGEST_PROBED_NANOSECONDS ? floor : Infinity;
  return measure.map((timing, index) => {
    // A disturbance is likelier to meet a long sample, and the method's pauses would be lost. So the one before stands in.
    const isProlonged = ownNanoseconds(timing, launch) > usual * PROLONGED;
    const witness = (isProlonged && measure[index - 1]) || timing;
    const ofProbe = Math.max(best, timing.core?.before ?? 0, witness.core?.after ?? 0) / best || 1;
    return ofProbe * (witness.nanoseconds / ownNanoseconds(witness, launch) || 1);
  });
}

/** For the live chart, which cannot wait for the samples that follow. */
export function looksDisturbed(history: CaseHistory): boolean {
  const launch = currentLaunch(history);
  const latest = { ...launch, measure: launch.measure.slice(-5) };
  return !history.isParallel && slowdownsOf(latest, history.probeFloor()).at(-1)! > QUIET;
}

const quietWanted = ({ schedule }: CaseHistory): number =>
  Math.max(FEWEST_VALUES, Math.ceil(schedule.measure.max / 5));

/** Those of the current process. */
export function quietTimings(history: CaseHistory): Timing[] {
  const launch = currentLaunch(history);
  if (history.isParallel) return launch.measure;
  const slowdowns = slowdownsOf(launch, history.probeFloor());
  return launch.measure.filter((_, index) => slowdowns[index]! <= QUIET);
}

/** Even if the next sample is quiet. */
export const lacksQuietSamples = (history: CaseHistory): boolean =>
  quietTimings(history).length + 1 < quietWanted(history);

/** Leaves out the disturbed samples. Where too few would be left, the least disturbed stay. */
export function chooseSamples(history: CaseHistory): Pick<CaseOutcome, "disturbed" | "slowdown" | "probe"> {
  if (history.isParallel) return {};
  const floor = history.probeFloor();
  const launches = history.launches.filter(({ measure }) => measure.length > 0);
  const samples = launches.flatMap((launch) =>
    slowdownsOf(launch, floor).map((slowdown, index) => {
      const timing = launch.measure[index]!;
      return { slowdown, nanoseconds: timing.nanoseconds, own: ownNanoseconds(timing, launch) };
    }),
  );
  const ranked = sort(samples.map(({ slowdown }) => slowdown));
  const limit = Math.max(QUIET, ranked[Math.min(quietWanted(history), ranked.length) - 1] ?? 0);
  const kept = samples.filter(({ slowdown }) => slowdown <= limit);
  // A prolonged sample that stays may have waited for a core itself.
  const ofWaiting = sum(kept, ({ nanoseconds }) => nanoseconds) / sum(kept, ({ own }) => own) || 1;
  const slowdown = Math.max(ofWaiting, limit > QUIET ? mean(kept, ({ slowdown }) => slowdown)! : 1);
  return {
    disturbed: samples.flatMap(({ slowdown }, index) => (slowdown > limit ? index : [])),
    ...(slowdown > NOTABLE_SLOWDOWN && { slowdown: Number(slowdown.toPrecision(3)) }),
    ...(floor < Infinity && launches.every(isProbed) && { probe: Math.round(floor) }),
  };
}
