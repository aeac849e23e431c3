/** The 95% interval of a mean of which a file gives only rounded figures. */
import { extent } from "d3-array";
import type { Case } from "../result";
import { CONFIDENCE, FEWEST_VALUES } from "../statistics/margin";
import { studentFactor } from "../statistics/student";

/** A number as it was printed. The true one may be `rounding` away on either side. */
export interface Rounded {
  value: number;
  rounding: number;
}

/** What a table says of a mean, all in one unit. */
export interface Spread {
  mean: Rounded;
  /** Half the 99.9% interval. */
  error?: Rounded;
  deviation?: Rounded;
  standardError?: Rounded;
  count?: number;
}

type Ends = Pick<Case, "low" | "high">;

/** Beyond this, Student's distribution is the normal one to three digits. */
const MANY = 2000;

/** In a list, since each of a million rows may search them. */
function quantiles(confidence: number): (count: number) => number {
  const known = new Array<number>(MANY + 1);
  return (count) => (known[Math.min(count, MANY)] ??= studentFactor(confidence, Math.min(count, MANY)));
}
const [ourT, harnessT] = [quantiles(CONFIDENCE), quantiles(0.999)];

const most = ({ value, rounding }: Rounded): number => value + rounding;
const least = ({ value, rounding }: Rounded): number => Math.max(value - rounding, 0);

export const endsAround = (mean: number, margin: number): Ends => ({
  low: Math.max(mean - margin, 0),
  high: mean + margin,
});

/** Gives the row the widest interval that the printed figures allow, unless they say too little. */
export function withInterval<Item extends Ends>(row: Item, spread: Spread): Item {
  const margin = marginOf(spread);
  if (margin !== undefined)
    ({ low: row.low, high: row.high } = endsAround(spread.mean.value, margin + spread.mean.rounding));
  return row;
}

function marginOf({ error, deviation, standardError, count }: Spread): number | undefined {
  if (count !== undefined && count < FEWEST_VALUES) return undefined;
  if (error) {
    const samples = count ?? (deviation ? mostSamples(least(error) / most(deviation)) : MANY);
    return (most(error) * ourT(samples)) / harnessT(samples);
  }
  if (deviation && count) return (ourT(count) * most(deviation)) / Math.sqrt(count);
  if (!standardError) return undefined;
  const fewest = deviation ? Math.round((least(deviation) / most(standardError)) ** 2) : 0;
  return ourT(count ?? Math.max(fewest, FEWEST_VALUES)) * most(standardError);
}

/** BenchmarkDotNet's quantiles are this close to ours, or closer. */
const TOLERANCE = 0.002;

/** The error is t / √n deviations, which falls as n grows. So their quotient tells n. */
function mostSamples(errorInDeviations: number): number {
  let [fits, tooMany] = [FEWEST_VALUES, MANY + 1];
  while (tooMany - fits > 1) {
    const count = Math.floor((fits + tooMany) / 2);
    if (harnessT(count) / Math.sqrt(count) >= errorInDeviations * (1 - TOLERANCE)) fits = count;
    else tooMany = count;
  }
  return fits;
}

/** Samples that differ in no more than their last digit hide their spread, and how far rounding moved them all. */
export function hiddenByRounding(samples: number[], rounding: number): number {
  if (rounding === 0) return 0;
  const [lowest = 0, highest = 0] = extent(samples);
  const step = 2 * rounding;
  return highest - lowest < 1.5 * step ? step : 0;
}
