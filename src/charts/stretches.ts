/** The timeline's horizontal layout: for each launch, a stretch of warm-up and then one of measurement. */
import { cumsum, max, range, ticks } from "d3-array";
import type { Stage } from "../core/events";
import type { Case } from "../core/result";
import { shortNumber } from "./axes";
import type { Axis } from "./spec";

export interface Stretch {
  launch: number;
  stage: Stage;
  /** How many iterations it has room for. */
  slots: number;
  /** Its ends, as fractions of the axis. */
  start: number;
  end: number;
}

export function valuesIn(item: Case, { launch, stage }: Pick<Stretch, "launch" | "stage">): number[] {
  if (stage === "warmup") return item.warmups[launch] ?? [];
  const first = cumsum(item.launches)[launch - 1] ?? 0;
  return item.samples.slice(first, first + (item.launches[launch] ?? 0));
}

/** A running case gets room ahead of time, and twice as much when that runs out, so that its points seldom move. */
function slotsFor(item: Case, launch: number, stage: Stage): number {
  const used = valuesIn(item, { launch, stage }).length;
  if (item.status !== "running") return used;
  const plan =
    item.schedule?.[stage] ?? (stage === "warmup" ? { min: 0, max: 0 } : { min: 8, max: Infinity });
  const doubledFrom = (first: number): number => first * 2 ** Math.ceil(Math.log2(Math.max(used / first, 1)));
  // A case whose time lies in a few samples is measured for longer than was planned.
  if (used > plan.max) return doubledFrom(Math.max(plan.max, 1));
  return Math.min(doubledFrom(Math.max(plan.min, 1)), plan.max);
}

/** The warm-up's share of a launch does not follow its length, so that measured points never move. */
const WARMUP_SHARE = 0.4;

export function stretchesOf(cases: Case[]): Stretch[] {
  const launchesOf = (item: Case): number =>
    Math.max(item.launches.length, item.status === "running" ? (item.schedule?.launches ?? 1) : 1);
  const count = max(cases, launchesOf) ?? 1;
  return range(count).flatMap((launch) => {
    const [warmup = 0, measure = 0] = (["warmup", "measure"] as const).map((stage) =>
      max(cases, (item) => slotsFor(item, launch, stage)),
    );
    const share = warmup === 0 ? 0 : WARMUP_SHARE;
    const [start, boundary, end] = [launch / count, (launch + share) / count, (launch + 1) / count];
    const stretches: Stretch[] = [
      { launch, stage: "warmup", slots: warmup, start, end: boundary },
      { launch, stage: "measure", slots: Math.max(measure, 1), start: boundary, end },
    ];
    return stretches.filter(({ slots }) => slots > 0);
  });
}

/** Where an iteration lies, as a fraction of the axis. */
export function placeIn({ start, end, slots }: Stretch, index: number): number {
  return start + ((index + 0.5) / slots) * (end - start);
}

/** Round whole numbers from 1 to `last` that fit into so many pixels. */
function countingTicks(last: number, pixels: number): number[] {
  const marks = ticks(1, last, Math.max(1, pixels / 45)).filter(Number.isInteger);
  return marks.length > 0 ? marks : [1];
}

export function iterationAxis(stretches: Stretch[], pixels: number): Axis {
  const marks = stretches.flatMap((stretch) =>
    countingTicks(stretch.slots, (stretch.end - stretch.start) * pixels).map((count) => ({
      at: placeIn(stretch, count - 1),
      label: shortNumber(count),
    })),
  );
  return {
    log: false,
    domain: [0, 1],
    ticks: marks.map(({ at }) => at),
    labels: marks.map(({ label }) => label),
  };
}

export function launchAxis(launches: number, pixels: number): Axis {
  const marks = countingTicks(launches, pixels * 1.5);
  return {
    log: false,
    domain: [0, 1],
    ticks: marks.map((mark) => (mark - 0.5) / launches),
    labels: marks.map(String),
  };
}
