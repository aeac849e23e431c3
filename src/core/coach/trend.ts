import { median } from "simple-statistics";
import { formatValue } from "../format";
import type { Case } from "../result";
import { mannWhitney } from "../statistics/mann-whitney";
import { asTime, timesByLaunch } from "../statistics/timings";
import { isWideStep } from "./step";

/** The typical times of the first and last thirds of one process's samples, which differ. */
interface Trend {
  early: number;
  late: number;
  /** It ended faster than it had ever been, warm-up included. */
  warming: boolean;
}

/** With three samples at each end, only a complete separation is this unlikely. */
const SIGNIFICANCE = 0.11;

export function stillWarmingUp(item: Case): string | undefined {
  const trend = commonTrend(item, ({ warming }) => warming);
  return trend && `was still warming up: ${evidence(item, trend)}.`;
}

export function drifting(item: Case): string | undefined {
  const trend = commonTrend(item, () => true);
  return trend && `drifted: ${evidence(item, trend)}.`;
}

/** A trend that more than half of the processes show. */
function commonTrend(item: Case, counts: (trend: Trend) => boolean): Trend | undefined {
  const launches = timesByLaunch(item);
  const trends = launches.flatMap((times, launch) => trendOf(item, times, launch) ?? []).filter(counts);
  return trends.length > launches.length / 2 ? trends[0] : undefined;
}

function trendOf(item: Case, times: number[], launch: number): Trend | undefined {
  const third = Math.round(times.length / 3);
  if (third < 3) return undefined;
  const [first, last] = [times.slice(0, third), times.slice(-third)];
  const [early, late] = [median(first), median(last)];
  if (!isWideStep(item, early, late) || mannWhitney(first, last).p > SIGNIFICANCE) return undefined;

  const warmups = (item.warmups[launch] ?? []).map((value) => asTime(item, value));
  return { early, late, warming: late < early && warmups.every((time) => time > (early + late) / 2) };
}

function evidence(item: Case, { early, late }: Trend): string {
  // Turning a time into a throughput is the same division as turning it back.
  const format = (time: number): string => formatValue(asTime(item, time), item.unit);
  return `its first samples read ${format(early)} and its last ${format(late)}`;
}
