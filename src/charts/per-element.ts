/** The time for each element: the time of a call, divided by its size. */
import type { Estimate } from "../core/format";
import type { Case } from "../core/result";
import { isSwept } from "../core/sweep";
import { measurements, type CaseReading, type Quantity } from "./readings";
import { isBenchmark, sizesOf } from "./views";

export function perElementQuantities(cases: Case[], previous: Case[]): Quantity[] {
  const param = sizesOf(cases)?.param;
  if (param === undefined) return [];
  const sizeOf = (item: Case): number => (isSwept(item, param) ? Number(item.params[param]) : 0);
  const sized = cases.filter((item) => isBenchmark(item) && sizeOf(item) > 0);
  return measurements(sized, previous, cases).map(({ title, readings, peers }, _, all) => ({
    title: `Time per element (time ÷ ${param})${all.length > 1 ? `, from ${title.toLowerCase()}` : ""}`,
    unit: "ns",
    better: "lower",
    readings: readings.map((reading) => divided(reading, sizeOf(reading.item))),
    peers,
  }));
}

function divided({ item, estimate, samples, warmup, previous }: CaseReading, size: number): CaseReading {
  const isRate = item.mode === "thrpt";
  const each = (value: number): number => (isRate ? 1e9 / value : value) / size;
  const allOf = (values: number[]): number[] => values.map(each).filter(Number.isFinite);
  const estimateOf = (whole?: Estimate): Estimate | undefined => {
    if (!whole || !Number.isFinite(each(whole.value))) return undefined;
    // The highest rate is the shortest time.
    const [low, high] = isRate ? [whole.high, whole.low] : [whole.low, whole.high];
    const value = each(whole.value);
    return low === undefined || high === undefined ? { value } : { value, low: each(low), high: each(high) };
  };
  return {
    item,
    estimate: estimateOf(estimate),
    samples: allOf(samples),
    warmup:
      warmup && Number.isFinite(each(warmup.latest))
        ? { latest: each(warmup.latest), recent: allOf(warmup.recent), best: each(warmup.best) }
        : undefined,
    previous: estimateOf(previous),
  };
}
