/** Half of a 95% interval, from how much samples and processes differ. The manual's page on statistics has the reasons. */
import tQuantile from "@stdlib/stats-base-dists-t-quantile";
import { flattened } from "./counted";
import { studentFactor } from "./student";
import { sumOf, sumOfProducts } from "./sums";

export const CONFIDENCE = 0.95;

/** Like JMH, we give no interval for fewer values. */
export const FEWEST_VALUES = 3;

/** What is assumed about processes counts as much as this many more of them. */
const ASSUMED_PROCESSES = 4;
/**
 * A run that may go on shares the 5% among its looks. The first takes this much, and the later ones ever less. The
 * last takes as much again, if the data did not choose it. tests/core/settling.test.ts simulates the total.
 */
const RISK_OF_A_LOOK = 0.02;

export interface Evidence {
  /**
   * How far each sample pulls the mean, with a list for each process. Their spread gives the standard error of a
   * weighted mean (the delta method).
   */
  pulls: number[][];
  /** How many samples count. */
  samples: number;
  /** How many processes of equal weight they are worth, so it may be a fraction. */
  processes: number;
}

export interface Assumptions {
  /** The standard deviation between processes, until they show their own. It is in the unit of the pulls. */
  luck: number;
  /** Set where the run looked at the interval after each process. At an `early` look, what it saw could end it. */
  look?: "early" | "last";
  /** The answer is to hold for another time, whose conditions more processes cannot average out. */
  isForAnotherTime?: boolean;
}

const varianceOf = (pulls: number[], count: number): number =>
  count > 1 ? (sumOfProducts(pulls, pulls) * count) / (count - 1) : 0;

const totalsOf = (pulls: number[][]): number[] => pulls.map(sumOf);

/** Student's interval, with no assumption. Where there are enough processes each counts once, since its samples share its luck. */
export function sampledMargin({ pulls, samples, processes }: Evidence): number {
  const [values, count] =
    Math.round(processes) >= FEWEST_VALUES
      ? [totalsOf(pulls), Math.round(processes)]
      : [flattened(pulls), samples];
  return studentFactor(CONFIDENCE, count) * Math.sqrt(varianceOf(values, count));
}

/** Also covers processes that were not started: their spread is a weighted mean of the assumed one and the seen one. */
export function marginOverProcesses({ pulls, samples, processes }: Evidence, assumed: Assumptions): number {
  const within = varianceOf(pulls.flat(), samples);
  const freedom = ASSUMED_PROCESSES + processes - 1;
  // The assumption is of all that differs between processes, their samples' spread included.
  const expected = Math.max(within, assumed.luck ** 2 / processes);
  const pooled =
    (ASSUMED_PROCESSES * expected + (processes - 1) * varianceOf(totalsOf(pulls), processes)) / freedom;

  const ofSamples = Math.min(within, pooled);
  const ofLuck = (pooled - ofSamples) * (assumed.isForAnotherTime ? processes : 1);
  const variance = ofSamples + ofLuck;
  if (variance === 0) return 0;
  // Satterthwaite's degrees of freedom for a sum of two variances.
  const degrees = variance ** 2 / (ofLuck ** 2 / freedom + ofSamples ** 2 / (samples - 1));
  const risks = { only: 1 - CONFIDENCE, early: RISK_OF_A_LOOK / processes ** 1.5, last: RISK_OF_A_LOOK };
  const risk = risks[assumed.look ?? "only"];
  return tQuantile(1 - risk / 2, degrees) * Math.sqrt(variance);
}
