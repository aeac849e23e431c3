import { extent, groups, median } from "d3-array";
import type { Compared } from "../trials/comparison";
import {
  byGroup,
  countText,
  groupName,
  medianAndMost,
  medianPercent,
  missList,
  NOTHING,
  percent,
  shareOf,
  standing,
  table,
  verdictText,
} from "../trials/markdown";
import type { Group } from "../trials/options";
import type { Recorded } from "../trials/record";
import type { Timed } from "../trials/run";

export const SPAN_MINUTES = 60;
/** One or two runs are near their own median whatever they read. */
const FEWEST_FOR_MEDIAN = 3;

export interface Repeat extends Group, Compared {
  pair: string;
  preset: "quick" | "thorough";
}

/** A run of either harness, beside the median of that harness's `thorough` runs of the same pair. */
interface Judged extends Timed {
  centre: number;
}

type Entry = Recorded<Repeat>;
type JudgedEntry = Entry & { ours?: Judged; stock?: Judged };

const isNear = ({ ratio, centre }: Judged): boolean => !!ratio && Math.abs(ratio.value / centre - 1) <= 0.05;
const holds = ({ ratio, centre }: Judged): boolean => !!ratio && ratio.low <= centre && centre <= ratio.high;
const halfWidth = (runs: Judged[]): number =>
  median(runs, ({ ratio }) => ratio && (ratio.high - ratio.low) / 2 / ratio.value) ?? NaN;

const rules = {
  thorough: {
    cells: ["thorough: within 5% of its median", "17 of 20", "19 of 20"],
    isHit: isNear,
    result: (runs: Judged[]): string =>
      `${countText(runs.map(isNear))}, median distance ` +
      medianPercent(runs.map(({ ratio, centre }) => ratio && Math.abs(ratio.value / centre - 1))),
    standing: (runs: Judged[]): string =>
      standing(shareOf(runs.map(isNear)) >= 0.85, shareOf(runs.map(isNear)) >= 0.95),
  },
  quick: {
    cells: ["default: its interval holds that median", "85 in 100, half-width 12%", "95 in 100"],
    isHit: holds,
    result: (runs: Judged[]): string =>
      `${countText(runs.map(holds))}, half-width ${percent(halfWidth(runs))}`,
    standing: (runs: Judged[]): string =>
      standing(shareOf(runs.map(holds)) >= 0.85 && halfWidth(runs) <= 0.12, shareOf(runs.map(holds)) >= 0.95),
  },
};

export function report(entries: Entry[]): string {
  if (entries.length === 0) return "The record has no runs of this trial.";
  const pairs = groups(entries, nameOf).map(([, own]) => own);
  const judged = pairs.flatMap(judgePair).filter(({ ours }) => ours);
  const span = Math.min(...pairs.map(minutesOf));
  const misses = judged
    .filter(({ preset, ours }) => !rules[preset].isHit(ours!))
    .map(
      (entry) =>
        `${nameOf(entry)}, ${entry.preset} at ${entry.time.slice(11, 16)}: ${verdictText(entry.run)}, against ${entry.ours!.centre.toFixed(3)}`,
    );

  return [
    `The ${entries.length} runs span ${minutesOf(entries).toFixed(0)} minutes, and each pair's at least ${span.toFixed(0)}` +
      (span < SPAN_MINUTES ? ", which is **less than the hour** that the targets are for. " : ". ") +
      `A pair is judged once it has ${FEWEST_FOR_MEDIAN} thorough runs. Stock JMH is given the time that Benchbook ` +
      "just took, and is judged by its own median and its 99.9% errors. Seconds are the median and the greatest.",
    resultTable(judged),
    table(
      ["Pair", "Thorough runs", "Their ratio", "Default runs", "Stock JMH beside thorough"],
      pairs.map((own) => {
        const [thorough, quick] = [withPreset(own, "thorough"), withPreset(own, "quick")];
        const ratios = [
          thorough.map(({ run }) => run),
          quick.map(({ run }) => run),
          thorough.map(({ jmh }) => jmh),
        ];
        return [nameOf(own[0]!), thorough.length, ...ratios.map(ratioSpread)];
      }),
    ),
    missList(misses),
  ].join("\n\n");
}

const nameOf = (entry: Entry): string => `${groupName(entry)}, ${entry.pair.replace("/", " and ")}`;

const withPreset = <Item extends Entry>(entries: Item[], preset: Repeat["preset"]): Item[] =>
  entries.filter((entry) => entry.preset === preset);

function minutesOf(entries: Entry[]): number {
  const [first = 0, last = 0] = extent(entries, ({ time }) => Date.parse(time));
  return (last - first) / 60_000;
}

function judgePair(entries: Entry[]): JudgedEntry[] {
  const judge = (entry: Entry, side: keyof Compared): Judged | undefined => {
    const run = entry[side];
    const ratios = withPreset(entries, "thorough")
      .flatMap((other) => other[side] ?? [])
      .map(({ ratio }) => ratio?.value);
    return run && ratios.length >= FEWEST_FOR_MEDIAN ? { ...run, centre: median(ratios) ?? NaN } : undefined;
  };
  return entries.map((entry) => ({ ...entry, ours: judge(entry, "run"), stock: judge(entry, "jmh") }));
}

function resultTable(judged: JudgedEntry[]): string {
  const secondsOf = (runs: Timed[]): string =>
    medianAndMost(
      runs.map(({ seconds }) => seconds),
      1,
    );
  const lines = (["thorough", "quick"] as const).flatMap((preset) =>
    byGroup(withPreset(judged, preset)).map(([name, own]) => {
      const rule = rules[preset];
      const [ours, stock] = [own.flatMap(({ ours }) => ours ?? []), own.flatMap(({ stock }) => stock ?? [])];
      return [
        ...[...rule.cells, name, rule.result(ours), rule.standing(ours), secondsOf(ours)],
        ...[stock.length > 0 ? rule.result(stock) : NOTHING, secondsOf(stock)],
      ];
    }),
  );
  return table(["Row", "Must", "Goal", "Calls", "Result", "", "Seconds", "Stock JMH", "Its seconds"], lines);
}

/** The median, with the least and the greatest. */
function ratioSpread(runs: (Timed | undefined)[]): string {
  const ratios = runs.flatMap((run) => run?.ratio?.value ?? []);
  const [middle, least, most] = [median(ratios), ...extent(ratios)].map((value) => value?.toFixed(3));
  return middle ? `${middle} (${least} to ${most})` : NOTHING;
}
