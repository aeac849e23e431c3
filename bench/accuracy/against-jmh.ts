/** The time of a Java call, against stock JMH. */
import { median } from "d3-array";
import { callsIn, sourceOf } from "../calls";
import {
  byGroup,
  medianAndMost,
  medianPercent,
  missList,
  NOTHING,
  percent,
  signedPercent,
  standing,
  table,
} from "../trials/markdown";
import { allGroups, isIn, type Group, type TrialOptions } from "../trials/options";
import { planRounds } from "../trials/plan";
import { openRecord } from "../trials/record";
import type { Run } from "../trials/run";
import { inSession, progress } from "../trials/session";
import { stockJmh, type JmhRun } from "../trials/stock-jmh";

/** Short, since the spell has to stay quiet throughout. */
const SCHEDULE = { forks: 1, warmups: 5, iterations: 5, milliseconds: 200 };
/** A spell is quiet if the probe rejected at most this share of the samples, both before and after. */
const MOST_DISTURBED = 0.25;

export interface Alternation extends Group {
  call: string;
  before: Run;
  jmh: JmhRun;
  after: Run;
}

export async function againstJmh(options: TrialOptions): Promise<string> {
  const { rounds = 3, calls } = options;
  const record = openRecord<Alternation>(options.record, "accuracy/jmh");
  const tasks = planRounds(
    allGroups
      .filter((group) => options.jmh && group.language === "java" && isIn(group, options))
      .map((group) => callsIn("java", group.set).map((call) => ({ ...group, call }))),
    ({ call }) => record.entries.filter((entry) => entry.call === call).length,
    { rounds, calls },
  ).flat();

  await inSession(tasks, options, async (session) => {
    const worksOf = ({ call }: { call: string }) => [{ call, count: 100 }];
    const runJmh = await stockJmh(tasks.map(worksOf), session.folder);
    for (const task of session.inTime(tasks)) {
      const request = { language: task.language, source: sourceOf(task.language, worksOf(task)) };
      const before = await session.measure(request);
      const jmh = await runJmh(worksOf(task), before, SCHEDULE);
      const entry = { ...task, before, jmh, after: await session.measure(request) };
      progress(describe(entry));
      record.add(entry);
    }
  });
  return report(record.entries);
}

const isQuiet = ({ before, after }: Alternation): boolean =>
  Math.max(before.disturbed, after.disturbed) <= MOST_DISTURBED;

function gapOf({ before, jmh, after }: Alternation): number {
  const ours = ((before.cases[0]?.mean ?? NaN) + (after.cases[0]?.mean ?? NaN)) / 2;
  return ours / jmh.scores[0]!.score - 1;
}

const sizeOfGap = (entry: Alternation): number => Math.abs(gapOf(entry));

const describe = (entry: Alternation): string =>
  `${entry.call}: ${signedPercent(gapOf(entry))} from JMH, with ${percent(entry.before.disturbed)} disturbed ` +
  `before and ${percent(entry.after.disturbed)} after`;

export function report(entries: Alternation[]): string {
  if (entries.length === 0) return "The record has no runs against stock JMH.";
  const lines = byGroup(entries).map(([name, own]) => {
    const quiet = own.filter(isQuiet);
    const gap = median(quiet, sizeOfGap);
    const result =
      gap === undefined
        ? [NOTHING, "no quiet spell", NOTHING]
        : [percent(gap), standing(gap <= 0.05, gap <= 0.02), signedPercent(median(quiet, gapOf)!)];
    const seconds = medianAndMost(
      own.flatMap(({ before, after }) => [before.seconds, after.seconds]),
      1,
    );
    return [
      name,
      "5%",
      "2%",
      `${quiet.length} of ${own.length}`,
      ...result,
      medianPercent(own.map(sizeOfGap)),
      seconds,
    ];
  });
  return [
    "### Java against stock JMH",
    "The mean of two default runs, against a run of stock JMH between them: one fork with the same heap and " +
      `collector, 1 s of warm-up and 1 s measured. A spell is quiet if the probe rejected at most ` +
      `${MOST_DISTURBED * 100}% of the samples in both runs. Seconds are the median and the greatest.`,
    table(
      [
        "Calls",
        "Must",
        "Goal",
        "Quiet spells",
        "Median gap",
        "",
        "With its sign",
        "In all spells",
        "Seconds",
      ],
      lines,
    ),
    missList(entries.filter((entry) => isQuiet(entry) && sizeOfGap(entry) > 0.05).map(describe)),
  ].join("\n\n");
}
