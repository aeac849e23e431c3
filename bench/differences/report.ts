import { median } from "d3-array";
import {
  byGroup,
  countText,
  groupName,
  medianAndMost,
  medianPercent,
  missList,
  NOTHING,
  shareOf,
  standing,
  table,
  verdictText,
} from "../trials/markdown";
import type { Timed } from "../trials/run";
import { rowNames, rows, type Difference, type RowName, type SmallRow } from "./rows";

interface Rule {
  must: string;
  goal: string;
  isRight(run: Timed): boolean;
  /** A right answer that took longer is a miss too. */
  seconds: number;
  result(runs: Timed[], hits: boolean[]): string;
  standing(runs: Timed[], hits: boolean[]): string;
}

const isFound = ({ outcome }: Timed): boolean => outcome === "slower";
const secondsForCase = (runs: Timed[]): number => median(runs, ({ seconds }) => seconds / 2)!;

const small = ({ level, seconds }: SmallRow): Rule => ({
  must: NOTHING,
  goal: NOTHING,
  [level]: `9 in 10, in ${seconds} s`,
  isRight: isFound,
  seconds,
  result: (_, hits) => `${countText(hits)} found`,
  standing: (_, hits) =>
    shareOf(hits) >= 0.9 ? `${level} met` : level === "must" ? "**missed**" : "goal missed",
});

const opposites = (hits: boolean[]): boolean[] => hits.map((hit) => !hit);

const rules: Record<RowName, Rule> = {
  "5": small(rows[5]),
  "2": small(rows[2]),
  "3": small(rows[3]),
  "1": small(rows[1]),
  identical: {
    must: "3 in 100",
    goal: "1 in 100",
    isRight: ({ outcome }) => outcome === "indistinguishable",
    seconds: Infinity,
    result: (_, hits) => `${countText(opposites(hits))} called different`,
    standing: (_, hits) => standing(shareOf(opposites(hits)) <= 0.03, shareOf(opposites(hits)) <= 0.01),
  },
  twofold: {
    must: "1.3 s a case",
    goal: "0.8 s a case",
    isRight: isFound,
    seconds: 2 * 1.3,
    result: (runs) => `${countText(runs.map(isFound))} found, ${secondsForCase(runs).toFixed(2)} s a case`,
    standing: (runs) =>
      standing(runs.every(isFound) && secondsForCase(runs) <= 1.3, secondsForCase(runs) <= 0.8),
  },
};

const isHit = ({ row, run }: Difference): boolean =>
  rules[row].isRight(run) && run.seconds <= rules[row].seconds;

export function report(entries: Difference[]): string {
  if (entries.length === 0) return "The record has no runs of this trial.";
  const sections = [false, true].flatMap((disturb) => {
    const own = entries.filter((entry) => entry.disturb === disturb);
    const title = disturb ? "### With a disturbing process" : "### The machine as it is";
    return own.length > 0 ? [title, resultTable(own), turnTable(own), missesIn(own)] : [];
  });
  return [
    "A difference is found if the verdict has the right direction within the row's time. A failed run is a miss. " +
      "Times are from the request to the result, and two figures are the median and the greatest. Stock JMH is " +
      "given the time that Benchbook just took, and calls two cases different if its 99.9% intervals do not overlap.",
    ...sections,
  ].join("\n\n");
}

function resultTable(entries: Difference[]): string {
  const secondsOf = (runs: Timed[]): string =>
    medianAndMost(
      runs.map(({ seconds }) => seconds),
      1,
    );
  const lines = rowNames.flatMap((row) =>
    byGroup(entries.filter((entry) => entry.row === row)).map(([name, own]) => {
      const rule = rules[row];
      const [runs, hits] = [own.map(({ run }) => run), own.map(isHit)];
      const stock = own.flatMap(({ jmh }) => jmh ?? []);
      return [
        ...[rows[row].title, name, rule.must, rule.goal, rule.result(runs, hits), rule.standing(runs, hits)],
        secondsOf(runs),
        medianAndMost(
          runs.map(({ cases }) => cases[0]?.processes ?? 0),
          0,
        ),
        stock.length > 0 ? rule.result(stock, stock.map(rule.isRight)) : NOTHING,
        secondsOf(stock),
      ];
    }),
  );
  return table(
    ["Row", "Calls", "Must", "Goal", "Result", "", "Seconds", "Processes a case", "Stock JMH", "Its seconds"],
    lines,
  );
}

function turnTable(entries: Difference[]): string {
  const lines = byGroup(entries).map(([name, own]) => [
    name,
    own.length,
    medianAndMost(
      own.flatMap(({ run }) => run.turnCostMs ?? []),
      2,
    ),
    medianPercent(own.map(({ run }) => run.disturbed)),
  ]);
  return table(["Calls", "Runs", "A turn beyond its work, in ms", "Disturbed samples, median"], lines);
}

function missesIn(entries: Difference[]): string {
  const describe = ({ row, call, run, ...group }: Difference): string =>
    `${rows[row].title}; ${groupName(group)}, ${call}: ${verdictText(run)}, ` +
    `${run.cases[0]?.processes} processes, ${medianPercent([run.disturbed])} disturbed` +
    (run.unsettled ? `, ${run.unsettled}` : "");
  return missList(
    rowNames.flatMap((row) => entries.filter((entry) => entry.row === row && !isHit(entry))).map(describe),
  );
}
