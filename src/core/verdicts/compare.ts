import { range, sum } from "d3-array";
import type { Case } from "../result";
import {
  estimateOf,
  FEWEST_VALUES,
  independentPulls,
  intervalOf,
  marginOf,
  varianceOf,
} from "../statistics/estimate";
import type { Interval } from "../statistics/interval";
import { quotientInterval, widened, type Margins } from "../statistics/ratio";
import { asTime, resolutionOf } from "../statistics/timings";

/**
 * How much the samples' own interval must widen to hold 99 in 100 pairs of identical methods. A process cannot
 * see this from within. `npm run bench -- floors` measures both; docs/manual/measurements.md has the figures.
 */

/** For cases that took turns, iteration by iteration. */
export const TURNS_FLOOR = 0.05;

/** For cases measured at different times, whether in one run or in two. */
export const DRIFT_FLOOR = 0.26;

export interface Comparison {
  /** What the subject is, beside the reference. `no-disk`: one of them syncs a file, which costs nothing in RAM. */
  outcome: "faster" | "slower" | "indistinguishable" | "too-few-samples" | "no-disk";
  /** The subject's time over the reference's, in every mode. Absent when either is too near zero to divide. */
  ratio?: Interval;
}

export const tookTurns = (a: Case, b: Case): boolean => a.batch !== undefined && a.batch === b.batch;

export const isDifference = ({ outcome }: Comparison): boolean =>
  outcome === "faster" || outcome === "slower";

/** The mean as a time, so that more is slower in every mode. */
export const timeOf = (item: Case): number => asTime(item, item.mean ?? 0);

/** The rule behind every verdict; the manual's page on statistics states it in words. */
export function compareCases(subject: Case, reference: Case, inTurns: boolean): Comparison {
  const pair = [subject, reference];
  if (pair.some(({ files }) => files === "synced")) return { outcome: "no-disk" };
  const own = sampledRatio(subject, reference, inTurns);
  if (!own) return { outcome: "too-few-samples" };

  const ratio = widened(own, floorFor(pair, inTurns));
  const outcome = ratio.high < 1 ? "faster" : ratio.low > 1 ? "slower" : "indistinguishable";
  const isDivisible = pair.every((item) => timeOf(item) > resolutionOf(item));
  return isDivisible ? { outcome, ratio } : { outcome };
}

/** The quotient of the two means as times, with its interval before any floor. */
export function sampledRatio(subject: Case, reference: Case, inTurns: boolean): Interval | undefined {
  const margins =
    (inTurns ? pairedMargins(subject, reference) : undefined) ?? separateMargins(subject, reference);
  return margins && quotientInterval(resolvedTime(subject) / resolvedTime(reference), margins);
}

const resolvedTime = (item: Case): number => Math.max(timeOf(item), resolutionOf(item));

/** An amount in a case's unit, as a share of its mean. */
const shareOf = (item: Case, amount: number): number => amount / Math.max(item.mean ?? 0, resolutionOf(item));

/** Turn by turn, so that whatever hit both cancels out. A turn that only one of them took counts for that one. */
function pairedMargins(subject: Case, reference: Case): Margins | undefined {
  const [ours, theirs] = [estimateOf(subject).pulls, estimateOf(reference).pulls];
  const fewest = Math.min(independentPulls(ours).length, independentPulls(theirs).length);
  if (ours.length !== theirs.length || fewest < FEWEST_VALUES) return undefined;
  const marginFor = (pull: (own: number, other: number) => number): number => {
    const pulls = ours.map((own, launch) =>
      range(Math.max(own.length, theirs[launch]!.length)).map((turn) =>
        pull(shareOf(subject, own[turn] ?? 0), shareOf(reference, theirs[launch]![turn] ?? 0)),
      ),
    );
    return marginOf(varianceOf(independentPulls(pulls)), fewest - 1);
  };
  return {
    top: marginFor((own) => own),
    bottom: marginFor((_, other) => other),
    difference: marginFor((own, other) => own - other),
  };
}

/** The two intervals on show, combined as independent errors. With few samples this is wider than Welch's. */
function separateMargins(...pair: Case[]): Margins | undefined {
  const [top, bottom] = pair.map((item) => {
    const interval = intervalOf(item);
    return interval && shareOf(item, interval.high - interval.value);
  });
  if (top === undefined || bottom === undefined) return undefined;
  return { top, bottom, difference: Math.hypot(top, bottom) };
}

/** The floors were measured on our runs, which have a schedule. Other harnesses are judged by their own spread. */
function floorFor(pair: Case[], inTurns: boolean): number {
  if (pair.every(({ schedule }) => !schedule)) return 0;
  // The luck of a process averages out over several. The machine's drift does not.
  const launches = Math.min(...pair.map((item) => sum(item.launches, Math.sign) || 1));
  const floor = inTurns ? TURNS_FLOOR / Math.sqrt(launches) : DRIFT_FLOOR;
  return floor * overheadFactor(pair);
}

/** What varies is the time before the harness's cost was subtracted, so the rest varies this many times more. */
export function overheadFactor(pair: Case[]): number {
  return Math.max(...pair.map((item) => 1 + (item.overhead ?? 0) / resolvedTime(item)));
}
