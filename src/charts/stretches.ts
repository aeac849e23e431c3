/** The timeline's horizontal layout: for each launch, a stretch of warm-up and then one of measurement. */
import { max, range, sum, ticks } from "d3-array";
import type { Stage } from "../core/events";
import { finishedLaunches, mayGoOn } from "../core/going-on";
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

export interface Iteration {
  /** Its place in its stretch. */
  index: number;
  value: number;
}

/** A case's iterations in one stretch. */
export interface Passage {
  stretch: Stretch;
  quiet: Iteration[];
  disturbed: Iteration[];
}

export function passagesOf(item: Case, stretches: Stretch[]): Passage[] {
  const leftOut = new Set(item.disturbed);
  return stretches.map((stretch) => {
    const { launch, stage } = stretch;
    const first = sum(item.launches.slice(0, launch));
    const values =
      stage === "warmup"
        ? (item.warmups[launch] ?? [])
        : item.samples.slice(first, first + (item.launches[launch] ?? 0));
    const passage: Passage = { stretch, quiet: [], disturbed: [] };
    for (const [index, value] of values.entries())
      passage[stage === "measure" && leftOut.has(first + index) ? "disturbed" : "quiet"].push({
        index,
        value,
      });
    return passage;
  });
}

/** With those that are planned. A case that has its first answer may still be owed some. */
const launchesOf = ({ launches, status, schedule }: Case): number =>
  Math.max(launches.length, status === "running" || status === "ok" ? (schedule?.launches ?? 1) : 1);

/** A launch that has not ended gets room ahead of time, and twice as much when that runs out, so that its points seldom move. */
function slotsFor(item: Case, launch: number, stage: Stage): number {
  const used = (stage === "warmup" ? item.warmups[launch]?.length : item.launches[launch]) ?? 0;
  const isToCome = item.status === "ok" && launch >= finishedLaunches(item) && launch < launchesOf(item);
  if (item.status !== "running" && !isToCome) return used;
  const plan =
    item.schedule?.[stage] ?? (stage === "warmup" ? { min: 0, max: 0 } : { min: 8, max: Infinity });
  const doubledFrom = (first: number): number => first * 2 ** Math.ceil(Math.log2(Math.max(used / first, 1)));
  // A case whose time lies in a few samples is measured for longer than was planned.
  if (used > plan.max) return doubledFrom(Math.max(plan.max, 1));
  // The first process of a run that may go on takes the most turns.
  if (launch === 0 && stage === "measure" && mayGoOn(item)) return plan.max;
  return Math.min(doubledFrom(Math.max(plan.min, 1)), plan.max);
}

/** The warm-up's share of a launch does not follow its length, so that measured points never move. */
const WARMUP_SHARE = 0.4;
/** A run that goes on beyond so many launches shows only its first warm-up, since the others would hide its samples. */
const MOST_WARMUPS = 6;
const LONE_WARMUP_SHARE = 0.12;

export function stretchesOf(cases: Case[]): Stretch[] {
  const count = max(cases, launchesOf) ?? 1;
  const isCrowded = count > MOST_WARMUPS && cases.some(mayGoOn);
  const lead = isCrowded ? LONE_WARMUP_SHARE : 0;
  const at = (launches: number): number => lead + (launches / count) * (1 - lead);
  return range(count).flatMap((launch) => {
    const [warmup = 0, measure = 0] = (["warmup", "measure"] as const).map((stage) =>
      max(cases, (item) => slotsFor(item, launch, stage)),
    );
    const share = warmup === 0 || isCrowded ? 0 : WARMUP_SHARE;
    const [start, boundary, end] = [launch === 0 ? 0 : at(launch), at(launch + share), at(launch + 1)];
    const stretches: Stretch[] = [
      { launch, stage: "warmup", slots: warmup, start, end: boundary },
      { launch, stage: "measure", slots: Math.max(measure, 1), start: boundary, end },
    ];
    return stretches.filter(({ slots, start, end }) => slots > 0 && end > start);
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

export function launchAxis(stretches: Stretch[], pixels: number): Axis {
  const measured = stretches.filter(({ stage }) => stage === "measure");
  const marks = countingTicks(measured.length, measured.length < 10 ? pixels * 1.5 : pixels);
  const width = (measured.at(-1)!.end - measured[0]!.end) / (measured.length - 1);
  return {
    log: false,
    domain: [0, 1],
    ticks: marks.map((mark) => measured[mark - 1]!.end - width / 2),
    labels: marks.map(String),
  };
}
