/** The mean of a case, and how sure it is. The chart, the table, the verdicts and the claims all start here. */
import type { Case } from "../result";
import { answerSoFar, byLaunch } from "./counted";
import { meanAndError, type Interval } from "./interval";
import { FEWEST_VALUES, marginOverProcesses, sampledMargin, type Assumptions, type Evidence } from "./margin";
import { sumOf, sumOfProducts } from "./sums";

/** A 95% interval is at most this share of the 99.9% one, whatever the number of samples. */
const SHARE_OF_HARNESS_ERROR = 1.96 / 3.29;

/**
 * The standard deviation of a method's time between fresh processes, as a share of it, until a run shows its own.
 * `npm run bench -- luck` gives figures to hold it against.
 */
export const USUAL_LUCK = 0.02;

export const NO_FIGURES = { mean: null, error: null };

export type Sampled = Pick<
  Case,
  "mode" | "samples" | "operations" | "launches" | "disturbed" | "slowdown" | "schedule" | "goesOn" | "cutOff"
>;

export interface Estimate extends Evidence {
  mean: number;
}

/** Total time over total operations, or the plain mean where a case does not have its operations. */
export function estimateOf(item: Sampled): Estimate {
  const whole = answerSoFar(item);
  const { samples, launches } = whole;
  const weights = weightsOf(whole);
  const total = sumOf(weights);
  const mean = sumOfProducts(samples, weights) / total;
  // `map` would box each of millions of numbers.
  const pulls = samples.slice();
  let counted = 0;
  for (let at = 0; at < pulls.length; at++) {
    pulls[at] = ((samples[at]! - mean) * weights[at]!) / total;
    counted += Math.sign(weights[at]!);
  }
  const shares = byLaunch(weights, launches).map((launch) => sumOf(launch) / total);
  // Kish's effective size.
  const processes = 1 / sumOfProducts(shares, shares);
  return { mean, pulls: byLaunch(pulls, launches), samples: counted, processes };
}

/** A time counts by its operations, a throughput by how long it lasted, and a disturbed sample not at all. */
function weightsOf({ mode, samples, operations = [], disturbed = [] }: Sampled): number[] {
  if (operations.length + disturbed.length === 0) return new Array<number>(samples.length).fill(1);
  const known = samples.map((value, index) => (operations[index] ?? 0) / (mode === "thrpt" ? value : 1));
  const weights = known.every((weight) => weight > 0 && weight < Infinity) ? known : samples.map(() => 1);
  const leftOut = new Set(disturbed);
  const quiet = weights.map((weight, index) => (leftOut.has(index) ? 0 : weight));
  // A run's first samples may all be disturbed.
  return quiet.some(Boolean) ? quiet : weights;
}

/** We know the luck of our own processes, which have a schedule. Other harnesses are judged by their spread alone. */
export function assumptionsAbout({ schedule, cutOff }: Sampled): Assumptions | undefined {
  if (schedule?.mostLaunches === undefined) return schedule && { luck: USUAL_LUCK };
  return { luck: USUAL_LUCK, look: cutOff ? "last" : "early" };
}

/** `unit` is the amount of which `luck` is a share. Undefined where there are too few samples. */
export function marginOf(evidence: Evidence, assumed?: Assumptions, unit = 1): number | undefined {
  if (evidence.samples < FEWEST_VALUES) return undefined;
  return assumed
    ? marginOverProcesses(evidence, { ...assumed, luck: assumed.luck * unit })
    : sampledMargin(evidence);
}

/** What a result says about a case's samples. */
export function figuresOf(item: Sampled): Pick<Case, "mean" | "error" | "low" | "high"> {
  if (item.samples.length === 0) return NO_FIGURES;
  const estimate = estimateOf(item);
  const { mean } = estimate;
  const { error } = meanAndError(answerSoFar(item).samples);
  const margin = marginOf(estimate, assumptionsAbout(item), mean);
  return { mean, error, ...(margin !== undefined && around(mean, margin, item)) };
}

/** Only a program's own numbers can be negative. A machine that was never quiet made a method look slower. */
function around(mean: number, margin: number, { mode, slowdown = 1 }: Sampled): Omit<Interval, "value"> {
  const [low, high] = [Math.max(mean - margin, mode === "reported" ? -Infinity : 0), mean + margin];
  return mode === "thrpt" ? { low, high: high * slowdown } : { low: low / slowdown, high };
}

/** The mean with the 95% interval that is shown for it. Undefined where too little is known. */
export function intervalOf(
  item: Sampled & Pick<Case, "mean" | "error" | "low" | "high">,
): Interval | undefined {
  const { mean: value, error } = item;
  if (value === null) return undefined;
  if (item.low !== undefined && item.high !== undefined) return { value, low: item.low, high: item.high };
  if (item.samples.length === 0)
    return error === null ? undefined : { value, ...around(value, error * SHARE_OF_HARNESS_ERROR, item) };
  // An imported mean follows its harness's rule, which may have left samples out.
  const margin = marginOf(estimateOf(item), assumptionsAbout(item), value);
  return margin === undefined ? undefined : { value, ...around(value, margin, item) };
}
