import { median } from "simple-statistics";
import type { Case } from "../result";
import type { Interval } from "../statistics/interval";
import { pairedRatioOf, ratioOf, widened } from "../statistics/ratio";
import { asTime, resolutionOf, timesByLaunch } from "../statistics/timings";
import { trimmedMean } from "../statistics/welch";

/**
 * How much the samples' own interval must widen to hold 99 in 100 pairs of identical methods. A process cannot
 * see this from within. `npm run bench -- floors` measures both; docs/manual/measurements.md has the figures.
 */

/** For cases that took turns, iteration by iteration. */
export const TURNS_FLOOR = 0.05;

/** For cases measured at different times, whether in one run or in two. */
export const DRIFT_FLOOR = 0.26;

const VERDICT_CONFIDENCE = 0.95;

/** The lowest fifth and the highest fifth are set aside: one hiccup decides nothing. */
const TRIM = 0.2;

const FEWEST_VALUES = 3;

export interface Comparison {
  /** What the subject is, beside the reference. */
  outcome: "faster" | "slower" | "indistinguishable" | "too-few-samples";
  /** The subject's time over the reference's, in every mode. Absent when either is too near zero to divide. */
  ratio?: Interval;
}

export const tookTurns = (a: Case, b: Case): boolean => a.batch !== undefined && a.batch === b.batch;

/** The rule behind every verdict; the manual's page on statistics states it in words. */
export function compareCases(subject: Case, reference: Case, inTurns: boolean): Comparison {
  const pair = [subject, reference];
  if (pair.some(({ samples }) => samples.length === 0)) return compareSummaries(subject, reference);
  if (pair.some(({ samples }) => samples.length < FEWEST_VALUES)) return { outcome: "too-few-samples" };

  const ratio = widened(sampledRatio(subject, reference, inTurns), floorFor(pair, inTurns));
  // Rare long pauses are trimmed away, yet count in the means: the words must not contradict the table.
  const meanIsLess = asTime(subject, subject.mean ?? 0) < asTime(reference, reference.mean ?? 0);
  const outcome =
    ratio.high < 1 && meanIsLess ? "faster" : ratio.low > 1 && !meanIsLess ? "slower" : "indistinguishable";
  if (pair.some((item) => typicalTime(item) <= resolutionOf(item))) return { outcome };
  // Where the means disagree with the trimmed ratio, its interval would contradict the words.
  const disagree = outcome === "indistinguishable" && (ratio.high < 1 || ratio.low > 1);
  return disagree ? { outcome } : { outcome, ratio };
}

/** An imported table has only means and their errors. Each mean may lie anywhere within its error. */
function compareSummaries(subject: Case, reference: Case): Comparison {
  const [top, bottom] = [subject, reference].map(timeWithinError);
  if (!top || !bottom) return { outcome: "too-few-samples" };
  const bounds = { value: top.value / bottom.value, low: top.low / bottom.high, high: top.high / bottom.low };
  const ratio = widened(bounds, DRIFT_FLOOR);
  const outcome = ratio.high < 1 ? "faster" : ratio.low > 1 ? "slower" : "indistinguishable";
  return top.low > 0 && bottom.low > 0 ? { outcome, ratio } : { outcome };
}

function timeWithinError(item: Case): Interval | undefined {
  const { mean, error } = item;
  if (mean === null || error === null) return undefined;
  const ends = [Math.max(mean - error, 0), mean + error].map((value) => asTime(item, value));
  return { value: asTime(item, mean), low: Math.min(...ends), high: Math.max(...ends) };
}

/** The ratio as far as the samples can tell, before any floor. Cases that took turns are compared turn by turn. */
export function sampledRatio(subject: Case, reference: Case, inTurns: boolean): Interval {
  const paired = inTurns && subject.launches.join() === reference.launches.join();
  const options = { confidence: VERDICT_CONFIDENCE, trim: TRIM };
  return (paired ? pairedRatioOf : ratioOf)(evidenceOf(subject), evidenceOf(reference), options);
}

/** Samples of one process share its luck, so where there are enough processes each counts once. */
function evidenceOf(item: Case): number[] {
  const launches = launchesOf(item);
  if (launches.length < FEWEST_VALUES) return launches.flat();
  return launches.map((times) => Math.exp(trimmedMean(times.map(Math.log), TRIM)));
}

function floorFor(pair: Case[], inTurns: boolean): number {
  // The luck of a process averages out over several. The machine's drift does not.
  const launches = Math.min(...pair.map((item) => launchesOf(item).length));
  const floor = inTurns ? TURNS_FLOOR / Math.sqrt(launches) : DRIFT_FLOOR;
  return floor * overheadFactor(pair);
}

/** What varies is the time before the harness's cost was subtracted, so the rest varies this many times more. */
export function overheadFactor(pair: Case[]): number {
  return Math.max(...pair.map((item) => 1 + (item.overhead ?? 0) / typicalTime(item)));
}

function launchesOf(item: Case): number[][] {
  return timesByLaunch(item)
    .filter((times) => times.length > 0)
    .map((times) => times.map((time) => Math.max(time, resolutionOf(item))));
}

const typicalTime = (item: Case): number => median(launchesOf(item).flat());
