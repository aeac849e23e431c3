/** Turns cases into the numbers that a chart shows, whichever quantity that is. */
import { groups, max, min } from "d3-array";
import type { ChartView } from "../core/example";
import type { Case, Mode } from "../core/result";
import { caseKey } from "../core/runs";
import { isSize, isTime } from "./axes";
import { withoutParam } from "../core/sweep";
import { keyOf } from "./labels";

export interface Estimate {
  mean: number;
  error: number | null;
}

export interface CaseReading {
  item: Case;
  estimate?: Estimate;
  samples: number[];
  /** The warm-up iterations, for as long as there is nothing better to show. */
  warmup?: { latest: number; recent: number[]; best: number };
  previous?: Estimate;
}

/** Readings that may share an axis. */
export interface Quantity {
  title: string;
  unit: string;
  better?: "lower" | "higher";
  /** Whether the samples are numbers that a plain program reported, not iterations. */
  reported?: boolean;
  readings: CaseReading[];
}

const modes: Record<Exclude<Mode, "reported">, Pick<Quantity, "title" | "better">> = {
  avgt: { title: "Time per operation", better: "lower" },
  thrpt: { title: "Operations per second", better: "higher" },
  sample: { title: "Time per operation, sampled", better: "lower" },
  ss: { title: "Time of a single shot", better: "lower" },
};

export const hasFailed = ({ status }: Case): boolean => status === "failed" || status === "limit";

/** A number reported once has no course to show. */
export const hasTimeline = ({ mode, samples }: Case): boolean => mode !== "reported" || samples.length > 1;

export function quantitiesOf(view: ChartView, cases: Case[], previous: Case[]): Quantity[] {
  const previousByKey = new Map(previous.map((item) => [caseKey(item), item]));
  const previousOf = (item: Case): Case | undefined => previousByKey.get(caseKey(item));
  if (view === "comparison") return measurements(cases, previousOf);
  if (view === "timeline") return measurements(cases.filter(hasTimeline), previousOf);

  const measured = cases.filter((item) => item.mode !== "reported");
  const figure = (title: string, unit: string, read: (item: Case) => number | undefined): Quantity => {
    const estimateOf = (item?: Case): Estimate | undefined => {
      const mean = item && read(item);
      return mean === undefined ? undefined : { mean, error: null };
    };
    const readings = measured.map((item) => ({
      item,
      samples: [],
      estimate: estimateOf(item),
      previous: estimateOf(previousOf(item)),
    }));
    return { title, unit, better: "lower", readings };
  };

  if (view === "allocation") {
    const isKnown = measured.some((item) => item.allocatedBytes !== undefined || item.status === "running");
    return isKnown ? [figure("Bytes allocated per operation", "B", (item) => item.allocatedBytes)] : [];
  }
  const countOf = (item: Case, collector: string): number | undefined =>
    Object.entries(item.collections ?? {}).find(([name]) => name === collector)?.[1];
  const collectors = new Set(measured.flatMap((item) => Object.keys(item.collections ?? {})));
  return [...collectors]
    .filter((collector) => measured.some((item) => countOf(item, collector)))
    .map((collector) =>
      figure(`Collections per 1000 operations: ${collector}`, "", (item) =>
        item.collections ? (countOf(item, collector) ?? 0) : undefined,
      ),
    );
}

function measurements(cases: Case[], previousOf: (item: Case) => Case | undefined): Quantity[] {
  return groups(cases, (item) => `${item.mode} ${item.unit}`).map(([, members]) => {
    const { mode, unit } = members[0] as Case;
    const readings = members.map((item) => ({
      item,
      samples: item.samples,
      estimate: meanOf(item),
      warmup: warmupOf(item),
      previous: meanOf(previousOf(item)),
    }));
    return mode === "reported"
      ? { title: reportedTitle(unit), unit, reported: true, readings }
      : { ...modes[mode], unit, readings };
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
  return item && item.mean !== null ? { mean: item.mean, error: item.error } : undefined;
}

const RECENT_WARMUPS = 10;

function warmupOf(item: Case): CaseReading["warmup"] {
  const values = item.warmups.flat();
  const latest = values.at(-1);
  if (latest === undefined || item.samples.length > 0) return undefined;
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
    const values = [...samples, estimate?.mean, warmup && warmup.best * 1.25, previous?.mean];
    if (estimate?.error && item.status !== "running" && estimate.error < Math.abs(estimate.mean) / 2)
      values.push(estimate.mean - estimate.error, estimate.mean + estimate.error);
    return values.filter((value) => value !== undefined);
  });
}

/** The readings of one line differ in nothing but the swept parameter. */
export function linesOf(readings: CaseReading[], sweptParam?: string): CaseReading[][] {
  return groups(readings, ({ item }) => keyOf(withoutParam(item, sweptParam))).map(([, line]) => line);
}

export function countPoints(readings: CaseReading[]): number {
  return readings.reduce((sum, { item }) => sum + item.samples.length + item.warmups.flat().length, 0);
}
