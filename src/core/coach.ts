/** Warnings about a result: what makes a number less than it seems. */
import { max, median, min } from "simple-statistics";
import { caseLabels } from "./case-names";
import { formatPercent, formatValue } from "./format";
import type { Machine } from "./machine";
import type { Case, Result } from "./result";
import { answerSoFar, countedSamples } from "./statistics/counted";
import { figuresOf, intervalOf } from "./statistics/estimate";
import { mannWhitney } from "./statistics/mann-whitney";
import { modality, ONE_MODE_BELOW } from "./statistics/modality";
import { ascending } from "./statistics/quartiles";
import { asTime, measuredCases, resolutionOf, timesByLaunch } from "./statistics/timings";

/** Each is also the id of a heading on the manual's page, and links depend on it. */
export const warningKinds = ["empty", "warming-up", "drifting", "several-modes", "noisy", "busy"] as const;
export type WarningKind = (typeof warningKinds)[number];

export interface Warning {
  kind: WarningKind;
  /** The ids of the cases that it is about. */
  cases: string[];
  /** A sentence with its evidence. It holds the reader's names, so it is text and never markup. */
  text: string;
  /** The path, from the site's root, of the page that explains it. */
  link: string;
}

/** A check gives the rest of a sentence about the case, or nothing. An earlier one explains those after it. */
const checks: [WarningKind, (item: Case) => string | undefined][] = [
  ["empty", likeEmptyMethod],
  ["warming-up", stillWarmingUp],
  ["drifting", drifting],
  ["several-modes", severalModes],
  ["noisy", tooNoisy],
];

/** At most one warning for each finished case, and one about the machine. */
export function warningsOf(result: Result): Warning[] {
  const cases = measuredCases(result)
    .filter(({ samples, error }) => samples.length > 0 || error !== null)
    .map(answerSoFar);
  let labels: Map<string, string> | undefined;
  const busy = busyMachine(cases, result.machine);

  const aboutCases = cases.flatMap((item) => {
    // Other work bends the samples into any shape, and the method should not take the blame.
    // And an imported table has an error, but no samples to have a shape.
    const only = busy?.cases.includes(item) ? "empty" : item.samples.length === 0 ? "noisy" : undefined;
    for (const [kind, check] of checks.filter(([kind]) => kind === (only ?? kind))) {
      const finding = check(item);
      if (!finding) continue;
      labels ??= caseLabels(result.cases);
      return [warning(kind, [item], `${labels.get(item.id)} ${finding}`)];
    }
    return [];
  });
  return busy ? [warning("busy", busy.cases, busy.text), ...aboutCases] : aboutCases;
}

function warning(kind: WarningKind, cases: Case[], text: string): Warning {
  return { kind, cases: cases.map(({ id }) => id), text, link: `/manual/statistics#${kind}` };
}

/** Half a core disturbs a small machine; a large one can spare a quarter of its cores. */
const toleratedLoad = (cores = 0): number => Math.max(0.5, cores / 4);

function busyMachine(cases: Case[], machine?: Machine): { cases: Case[]; text: string } | undefined {
  const isLoaded = ({ otherLoad = 0 }: Case): boolean => otherLoad > toleratedLoad(machine?.cores);
  const disturbed = cases.filter((item) => isLoaded(item) || item.slowdown !== undefined);
  if (disturbed.length === 0) return undefined;
  // The kernel counts in coarse steps, and so can give more than there is.
  const load = Math.min(max(disturbed.map(({ otherLoad = 0 }) => otherLoad)), machine?.cores ?? Infinity);
  const cores = machine ? `of its ${machine.cores} cores` : "cores";
  const slowdown = max(disturbed.map((item) => item.slowdown ?? 1));
  const evidence = [
    cases.some(isLoaded) && `other work took up to ${load.toFixed(1)} ${cores}`,
    slowdown > 1 &&
      `too few samples were undisturbed. During the best ones it ran up to ${slowdown.toFixed(2)} times slower than it can, so the intervals are wider`,
  ];
  return { cases: disturbed, text: `The machine was busy: ${evidence.filter(Boolean).join(", and ")}.` };
}

/** An empty method lasts a cycle or two, and its own reading moves by this much between processes. */
const EMPTY_MARGIN = 1.5;

function likeEmptyMethod(item: Case): string | undefined {
  const { emptyMethod = 0, overhead, mode, threads = 1 } = item;
  // Throughput is summed over threads, and each of them pays for its own calls.
  const time = asTime(item, item.mean ?? 0) * (mode === "thrpt" ? threads : 1);
  const finding = `is no slower than an empty method: ${formatValue(time, "ns")}`;

  if (overhead && time <= resolutionOf(item))
    return `${finding} is left once the harness's ${formatValue(overhead, "ns")} is subtracted.`;
  if (emptyMethod > 0 && time <= emptyMethod * EMPTY_MARGIN)
    return `${finding}, where an empty one reads about ${formatValue(emptyMethod, "ns")}.`;
  return undefined;
}

/** The typical times of the first and last thirds of one process's samples, which differ. */
interface Trend {
  early: number;
  late: number;
  /** It ended faster than it had ever been, warm-up included. */
  warming: boolean;
}

/** With three samples at each end, only a complete separation is this unlikely. */
const SIGNIFICANCE = 0.11;

function stillWarmingUp(item: Case): string | undefined {
  const trend = commonTrend(item, ({ warming }) => warming);
  return trend && `was still warming up: ${evidence(item, trend)}.`;
}

function drifting(item: Case): string | undefined {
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
  if (third < 3 || !isWideStep(item, min(times), max(times))) return undefined;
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

/** Half the 95% interval, as a share of the mean. */
const TOO_NOISY = 0.2;

/** A few samples often clump by chance, so the modality value must be backed by a wide gap. */
function severalModes(item: Case): string | undefined {
  const groups = splitAtGap(item);
  if (!groups) return undefined;
  const value = modality(countedSamples(item));
  if (value < ONE_MODE_BELOW) return undefined;
  const [low, high] = groups.map(
    (group) =>
      `${group.length} from ${formatValue(min(group), item.unit)} to ${formatValue(max(group), item.unit)}`,
  );
  return `has several modes: of its samples, ${low} and ${high} (modality value ${value.toFixed(1)}).`;
}

function tooNoisy(item: Case): string | undefined {
  const { unit, overhead = 0 } = item;
  const { value: mean = 0, high = 0 } = intervalOf(item) ?? {};
  if (!mean || high - mean <= TOO_NOISY * (mean + overhead)) return undefined;
  const known = `mean is known only to ±${formatPercent(high / mean - 1)}.`;
  const samples = countedSamples(item);
  if (samples.length === 0) return `is too noisy: its ${known}`;
  if ((figuresOf(item).high ?? high) - mean <= TOO_NOISY * mean)
    return `has few digits in its file, so its ${known}`;
  const range = `${formatValue(min(samples), unit)} to ${formatValue(max(samples), unit)}`;
  return `is too noisy: its samples run from ${range}, so the ${known}`;
}

/** The samples below and above a wide gap that has a fair share of them on each side. */
function splitAtGap(item: Case): [number[], number[]] | undefined {
  const samples = countedSamples(item);
  if (samples.length < 6 || !isWideStep(item, min(samples), max(samples))) return undefined;
  const sorted = ascending(samples);
  const fewest = Math.max(3, Math.ceil(sorted.length / 5));
  const strays = Math.floor(sorted.length / 20);
  for (let below = fewest; below + strays + fewest <= sorted.length; below++) {
    const [top = 0, bottom = 0] = [sorted[below - 1], sorted[below + strays]];
    if (!isWideStep(item, top, bottom)) continue;
    const split = sorted.findIndex((value) => value > (top + bottom) / 2);
    return [sorted.slice(0, split), sorted.slice(split)];
  }
  return undefined;
}

/** A shared machine moves a method's time by a fifth without any fault of the method's. */
const WIDE_STEP = 1.25;

/** Whether two values of a case are far enough apart to be worth a warning. */
function isWideStep({ overhead = 0 }: Case, a: number, b: number): boolean {
  // Judged before the harness's cost was subtracted: near zero, every wobble is a large ratio.
  return Math.max(a, b) + overhead > (Math.min(a, b) + overhead) * WIDE_STEP;
}
