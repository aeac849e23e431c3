/** A method's rare pauses and allocations count in its totals, so it takes many of them to get a total right. */
import { median, sum } from "d3-array";
import { figuresOf } from "../../src/core/statistics/estimate";
import { quietTimings } from "./disturbance";
import { currentLaunch, type CaseHistory } from "./pacing";

/** A sample stands out when it is this many times the median. */
const OUTSTANDING = 2;
/** Both for their share of the total, and for half the mean's interval as a share of the mean. */
const MUCH = 0.1;
/** A runtime allocates some kilobytes of its own now and then, and measuring longer would not bring more. */
const FEWEST_BYTES = 64 * 1024;

/** The time or the bytes of the current process, per operation. Less than `least` in all does not matter. */
interface Amounts {
  samples: number[];
  operations: number[];
  least: number;
}

function amountsOf(history: CaseHistory): Amounts[] {
  const [quiet, all] = [quietTimings(history), currentLaunch(history).measure];
  return [
    { samples: quiet.map(({ cost }) => cost), operations: quiet.map((each) => each.operations), least: 0 },
    {
      samples: all.map(({ bytes = 0, operations }) => bytes / operations || 0),
      operations: all.map((each) => each.operations),
      least: FEWEST_BYTES,
    },
  ];
}

function isCarriedByFew({ samples, operations, least }: Amounts): boolean {
  const usual = median(samples) ?? 0;
  const total = sum(samples, (value, index) => value * operations[index]!);
  const excess = sum(samples, (value, index) =>
    value > usual * OUTSTANDING ? (value - usual) * operations[index]! : 0,
  );
  return excess > Math.max(least, MUCH * total);
}

function isUnsure({ samples, operations }: Amounts): boolean {
  const { mean, high = 0 } = figuresOf({ mode: "avgt", samples, operations, launches: [] });
  return high > (mean ?? 0) * (1 + MUCH);
}

/** Whether a few samples carry much of the time or of the bytes. */
export const isCarriedByRareEvents = (history: CaseHistory): boolean =>
  amountsOf(history).some(isCarriedByFew);

/** Whether they do, and the mean is still unsure. */
export const restsOnFewSamples = (history: CaseHistory): boolean =>
  amountsOf(history).some((amounts) => isCarriedByFew(amounts) && isUnsure(amounts));
