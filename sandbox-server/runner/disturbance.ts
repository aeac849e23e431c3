/** Chooses samples by what the machine did around them, and never by their own value. */
import { mean, median, sort, sum } from "d3-array";
import type { CaseOutcome } from "../../src/core/result";
import { FEWEST_VALUES } from "../../src/core/statistics/margin";
import { currentLaunch, type CaseHistory, type LaunchHistory, type Timing } from "./pacing";

/** A sample is quiet if the machine was at most this many times slower than at its best. */
const QUIET = 1.1;
/** Of the samples that count, on average. */
const NOTABLE_SLOWDOWN = 1.05;
/** With this many cores' worth of other work, every wait for a core is put down to it. */
const SOME_LOAD = 0.15;
/** A probe at each end says nothing about a longer sample. */
const LONGEST_PROBED_NANOSECONDS = 100e6;
/** A sample that is this many times the usual length, in all and for each call, holds a pause of the method's own. */
const PROLONGED = 2;

/** The nanoseconds of each sample that others did not take from it. */
function ownNanosecondsOf({ measure, otherLoad = 0 }: LaunchHistory): number[] {
  const shareOf = ({ core, nanoseconds }: Timing): number =>
    Math.min((core?.waited ?? 0) / nanoseconds || 0, 0.99);
  // On an idle machine, a method may wait for its own threads all the time, and for its collector now and then.
  const isIdle = otherLoad < SOME_LOAD;
  const usual = isIdle ? (median(measure, shareOf) ?? 0) : 0;
  return measure.map((timing) => {
    const taken = isIdle && timing.hasCollected ? 0 : Math.max(0, shareOf(timing) - usual);
    return timing.nanoseconds * (1 - taken);
  });
}

interface JudgedSample {
  /** How many times slower than at its best the machine was. */
  slowdown: number;
  nanoseconds: number;
  own: number;
}

function judge(launch: LaunchHistory, floor: number): { samples: JudgedSample[]; isProbed: boolean } {
  const { measure } = launch;
  const own = ownNanosecondsOf(launch);
  const usual = median(own) ?? 0;
  const isProbed = usual <= LONGEST_PROBED_NANOSECONDS;
  const best = isProbed ? floor : Infinity;
  // JMH ends a turn from another thread. If that one waits for a core, the turn is longer and has more calls.
  const perCall = measure.map(({ operations }, index) => own[index]! / operations);
  const usualPerCall = median(perCall) ?? 0;
  const samples = measure.map((timing, index) => {
    const hasPause = own[index]! > usual * PROLONGED && perCall[index]! > usualPerCall * PROLONGED;
    // A disturbance is likelier to meet a long sample, and the method's pauses would be lost. So the one before stands in.
    const place = hasPause ? Math.max(0, index - 1) : index;
    const witness = measure[place]!;
    const ofProbe = Math.max(best, timing.core?.before ?? 0, witness.core?.after ?? 0) / best || 1;
    const slowdown = ofProbe * (witness.nanoseconds / own[place]! || 1);
    return { slowdown, nanoseconds: timing.nanoseconds, own: own[index]! };
  });
  return { samples, isProbed };
}

/** For the live chart, which cannot wait for the samples that follow. */
export function looksDisturbed(history: CaseHistory): boolean {
  const launch = currentLaunch(history);
  const latest = { ...launch, measure: launch.measure.slice(-5) };
  return !history.isParallel && judge(latest, history.probeFloor()).samples.at(-1)!.slowdown > QUIET;
}

const quietWanted = ({ schedule }: CaseHistory): number =>
  Math.max(FEWEST_VALUES, Math.ceil(schedule.measure.max / 5));

/** Those of the current process. */
export function quietTimings(history: CaseHistory): Timing[] {
  const launch = currentLaunch(history);
  if (history.isParallel) return launch.measure;
  const { samples } = judge(launch, history.probeFloor());
  return launch.measure.filter((_, index) => samples[index]!.slowdown <= QUIET);
}

/** Even if the next sample is quiet. */
export const lacksQuietSamples = (history: CaseHistory): boolean =>
  quietTimings(history).length + 1 < quietWanted(history);

/** Leaves out the disturbed samples. Where too few would be left, the least disturbed stay. */
export function chooseSamples(history: CaseHistory): Pick<CaseOutcome, "disturbed" | "slowdown" | "probe"> {
  if (history.isParallel) return {};
  const floor = history.probeFloor();
  const launches = history.launches.map((launch) => judge(launch, floor));
  const samples = launches.flatMap((launch) => launch.samples);
  const ranked = sort(samples.map(({ slowdown }) => slowdown));
  const limit = Math.max(QUIET, ranked[Math.min(quietWanted(history), ranked.length) - 1] ?? 0);
  const kept = samples.filter(({ slowdown }) => slowdown <= limit);
  // A prolonged sample that stays may have waited for a core itself.
  const ofWaiting = sum(kept, ({ nanoseconds }) => nanoseconds) / sum(kept, ({ own }) => own) || 1;
  const slowdown = Math.max(ofWaiting, limit > QUIET ? mean(kept, ({ slowdown }) => slowdown)! : 1);
  return {
    disturbed: samples.flatMap(({ slowdown }, index) => (slowdown > limit ? index : [])),
    ...(slowdown > NOTABLE_SLOWDOWN && { slowdown: Number(slowdown.toPrecision(3)) }),
    ...(floor < Infinity && launches.every(({ isProbed }) => isProbed) && { probe: Math.round(floor) }),
  };
}
