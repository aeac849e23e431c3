/** Turns cases into the numbers that a chart shows, whichever quantity that is. */
import { groups, max, min, quantile, sum } from "d3-array";
import type { Estimate } from "../core/format";
import { mayGoOn } from "../core/going-on";
import type { Case, Mode } from "../core/result";
import type { PanelCaption } from "../core/panel-caption";
import { countedSamples } from "../core/statistics/counted";
import { intervalOf } from "../core/statistics/estimate";
import { withoutParam } from "../core/sweep";
import { isSize, isTime } from "./axes";
import { keyOf } from "./labels";
import { isBenchmark } from "./views";

export interface CaseReading {
  item: Case;
  estimate?: Estimate;
  /** Those that the mean rests on. */
  samples: number[];
  /** The warm-up iterations, for as long as there is nothing better to show. */
  warmup?: { latest: number; recent: number[]; best: number };
  previous?: Estimate;
  /** Of a ratio: what is said of its pair. */
  verdict?: string;
}

/** Readings that may share an axis. */
export interface Quantity {
  title: string;
  unit: string;
  better?: "lower" | "higher";
  /** Whether the samples are numbers that a plain program reported, not iterations. */
  reported?: boolean;
  readings: CaseReading[];
  /** Labels must tell a reading from all of these, though some may be in other panels. */
  peers: Case[];
}

const modes: Record<Exclude<Mode, "reported">, Pick<Quantity, "title" | "better">> = {
  avgt: { title: "Time per operation", better: "lower" },
  thrpt: { title: "Operations per second", better: "higher" },
  sample: { title: "Time per operation, sampled", better: "lower" },
  ss: { title: "Time of a single shot", better: "lower" },
};

/** Finds a case among those of another run. */
export function finderIn(others: Case[]): (item: Case) => Case | undefined {
  const byKey = new Map(others.map((item) => [keyOf(item), item]));
  return (item) => byKey.get(keyOf(item));
}

/** A figure that a case has once, with no samples. */
function figure(
  heading: Pick<Quantity, "title" | "unit">,
  read: (item: Case) => number | undefined,
  cases: Case[],
  previous: Case[],
): Quantity {
  const previousOf = finderIn(previous);
  const estimateOf = (item?: Case): Estimate | undefined => {
    const value = item && read(item);
    return value === undefined ? undefined : { value };
  };
  const readings = cases.map((item) => ({
    item,
    samples: [],
    estimate: estimateOf(item),
    previous: estimateOf(previousOf(item)),
  }));
  return { ...heading, better: "lower", readings, peers: cases };
}

export function allocationQuantities(all: Case[], previous: Case[]): Quantity[] {
  const cases = all.filter(isBenchmark);
  const isKnown = cases.some((item) => item.allocatedBytes !== undefined || item.status === "running");
  const heading = { title: "Bytes allocated per operation", unit: "B" };
  return isKnown ? [figure(heading, (item) => item.allocatedBytes, cases, previous)] : [];
}

export function collectionQuantities(all: Case[], previous: Case[]): Quantity[] {
  const cases = all.filter(isBenchmark);
  const countOf = (item: Case, collector: string): number | undefined =>
    item.collections && (Object.entries(item.collections).find(([name]) => name === collector)?.[1] ?? 0);
  const collectors = new Set(cases.flatMap((item) => Object.keys(item.collections ?? {})));
  return [...collectors]
    .filter((collector) => cases.some((item) => countOf(item, collector)))
    .map((collector) => {
      const heading = { title: `Collections per 1000 operations: ${collector}`, unit: "" };
      return figure(heading, (item) => countOf(item, collector), cases, previous);
    });
}

export function measurements(cases: Case[], previous: Case[], peers = cases): Quantity[] {
  const previousOf = finderIn(previous);
  return groups(cases, (item) => `${item.mode} ${item.unit}`).map(([, members]) => {
    const { mode, unit } = members[0] as Case;
    const readings = members.map((item) => {
      const samples = countedSamples(item);
      // A run's first samples may all be disturbed.
      const isEarly = samples.length === 0 && item.status === "running";
      return {
        item,
        samples,
        estimate: isEarly ? undefined : meanOf(item),
        warmup: isEarly || item.samples.length === 0 ? warmupOf(item) : undefined,
        previous: meanOf(previousOf(item)),
      };
    });
    return mode === "reported"
      ? { title: reportedTitle(unit), unit, reported: true, readings, peers }
      : { ...modes[mode], unit, readings, peers };
  });
}

/** Times and sizes are rescaled, and their axis names the unit. */
function reportedTitle(unit: string): string {
  const each = unit.endsWith("/op") ? " per operation" : "";
  if (isTime(unit)) return `Reported time${each}`;
  if (isSize(unit)) return `Reported size${each}`;
  return unit ? `Reported, in ${unit}` : "Reported";
}

function meanOf(item?: Case): Estimate | undefined {
  return item && item.mean !== null ? (intervalOf(item) ?? { value: item.mean }) : undefined;
}

const RECENT_WARMUPS = 10;

function warmupOf(item: Case): CaseReading["warmup"] {
  const values = item.warmups.flat();
  const latest = values.at(-1);
  if (latest === undefined) return undefined;
  return {
    latest,
    recent: values.slice(-RECENT_WARMUPS),
    best: (item.mode === "thrpt" ? max(values) : min(values)) ?? latest,
  };
}

/**
 * What an axis must hold. The first few samples of a case give a vast interval and the first warm-up a vast
 * time; neither may stretch the axis, which would shrink again a moment later.
 */
export function valuesToHold(readings: CaseReading[]): number[] {
  return readings.flatMap(({ item, estimate, samples, warmup, previous }) => {
    const values = [...samples, estimate?.value, warmup && warmup.best * 1.25, previous?.value];
    const { value = 0, low, high = Infinity } = estimate ?? {};
    if (item.status !== "running" && high - value < Math.abs(value) / 2) values.push(low, high);
    return values.filter((value) => value !== undefined);
  });
}

/** How far above its mean a linear axis follows the highest hundredth of a case's samples. */
const TAIL_HEADROOM = 2;

/** One pause can make a short turn fifty times as long. An axis that held it would leave no room to compare the means. */
export function withoutFarTail(reading: CaseReading): CaseReading {
  const { item, estimate, samples } = reading;
  if (!estimate || !mayGoOn(item)) return reading;
  const ceiling = Math.max(estimate.value * TAIL_HEADROOM, quantile(samples, 0.99) ?? 0);
  return { ...reading, samples: samples.filter((value) => value <= ceiling) };
}

/** The readings of one line differ in nothing but the swept parameter. */
export function linesOf(readings: CaseReading[], sweptParam?: string): CaseReading[][] {
  return groups(readings, ({ item }) => keyOf(withoutParam(item, sweptParam))).map(([, line]) => line);
}

export function countPoints(readings: CaseReading[]): Pick<PanelCaption, "points" | "disturbed"> {
  const points = sum(readings, ({ item }) => item.samples.length + item.warmups.flat().length);
  const disturbed = sum(readings, ({ item }) => item.disturbed?.length);
  return disturbed > 0 ? { points, disturbed } : { points };
}
