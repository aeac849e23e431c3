/** A method's rare pauses and allocations count in its totals, so it takes many of them to get a total right. */
import { sum } from "d3-array";
import { median } from "simple-statistics";
import { figuresOf } from "../../src/core/statistics/estimate";
import { quietTimings } from "./disturbance";
import { currentLaunch, type CaseHistory, type Timing } from "./pacing";

/** A sample stands out when it is this many times the median. */
const OUTSTANDING = 2;
/** Both for their share of the total, and for half the mean's interval as a share of the mean. */
const MUCH = 0.1;
/** A runtime allocates some kilobytes of its own now and then, and measuring longer would not bring more. */
const FEWEST_BYTES = 64 * 1024;

/** Whether a few samples carry much of the time or of the bytes, so that the mean is still unsure. */
export function restsOnFewSamples(history: CaseHistory): boolean {
  return (
    isCarriedByFew(quietTimings(history), ({ cost }) => cost, 0) ||
    isCarriedByFew(currentLaunch(history).measure, ({ bytes = 0, operations }) => bytes / operations || 0, FEWEST_BYTES)
  );
}

function isCarriedByFew(timings: Timing[], amountOf: (timing: Timing) => number, least: number): boolean {
  const [samples, operations] = [timings.map(amountOf), timings.map((timing) => timing.operations)];
  const { mean, high } = figuresOf({ mode: "avgt", samples, operations, launches: [] });
  if (!mean || high === undefined || high <= mean * (1 + MUCH)) return false;
  const usual = median(samples);
  const excess = sum(samples, (value, index) =>
    value > usual * OUTSTANDING ? (value - usual) * operations[index]! : 0,
  );
  return excess > Math.max(least, MUCH * mean * sum(operations));
}
