/** C# methods of a few nanoseconds, against a hand-timed loop. */
import { readFile } from "node:fs/promises";
import { groups, median } from "d3-array";
import { countText, standing, table } from "../trials/markdown";
import type { TrialOptions } from "../trials/options";
import { planRounds } from "../trials/plan";
import { openRecord } from "../trials/record";
import type { Run } from "../trials/run";
import { inSession, progress, sourcePath } from "../trials/session";
import { handTimed } from "./hand-timed";

export interface SmallMethod {
  method: string;
  run: Run;
  /** In ns. */
  reference: number;
}

export async function nanoseconds(options: TrialOptions): Promise<string> {
  const { rounds = 5, calls } = options;
  const record = openRecord<SmallMethod>(options.record, "accuracy/nanoseconds");
  const source = await readFile(sourcePath("accuracy/Small", "csharp"), "utf8");
  const methods = [...source.matchAll(/\[Benchmark\]\s+public \S+ (\w+)/g)].map((match) => match[1]!);
  const tasks = planRounds(
    options.language === "java" ? [] : [methods.map((method) => ({ language: "csharp" as const, method }))],
    ({ method }) => record.entries.filter((entry) => entry.method === method).length,
    { rounds, calls },
  ).flat();

  await inSession(tasks, options, async (session) => {
    const timeByHand = await handTimed(source, session.folder);
    for (const { language, method } of session.inTime(tasks)) {
      const run = await session.measure({ language, source, methods: [method] });
      const reference = await timeByHand(method);
      progress(`${method}: ${timeOf(run).toFixed(2)} ns; by hand ${reference.toFixed(2)} ns`);
      record.add({ method, run, reference });
    }
  });
  return report(record.entries);
}

const timeOf = ({ cases }: Run): number => cases[0]?.mean ?? NaN;

/** Within so many nanoseconds, or a tenth of that as a share. */
const isWithin = (limit: number, time: number, reference: number): boolean =>
  Math.abs(time - reference) <= Math.max(limit, (reference * limit) / 10);

export function report(entries: SmallMethod[]): string {
  if (entries.length === 0) return "The record has no runs of small C# methods.";
  const methods = groups(entries, ({ method }) => method).map(([method, own]) => {
    const times = own.map(({ run }) => timeOf(run));
    // One failed run spoils the figure, and so shows as a miss.
    const time = times.some(Number.isNaN) ? NaN : median(times)!;
    const reference = median(own, (entry) => entry.reference)!;
    const [must, goal] = [isWithin(1, time, reference), isWithin(0.5, time, reference)];
    const single = countText(times.map((each) => isWithin(1, each, reference)));
    const figures = [time, reference, time - reference].map((value) => value.toFixed(2));
    return { must, goal, cells: [method, ...figures, standing(must, goal), single] };
  });
  const [musts, goals] = [methods.map(({ must }) => must), methods.map(({ goal }) => goal)];

  return [
    "### C# from 1 to 20 ns",
    "Medians of default runs, alternated with a hand-timed loop in its own process. It calls the same method " +
      "directly, without inlining, subtracts nothing, and gives the 10th percentile of 100 windows of 10 ms.",
    table(
      ["Method", "Benchbook, ns", "By hand, ns", "Gap, ns", "", "Single runs within the must"],
      methods.map(({ cells }) => cells),
    ),
    `Must, 1 ns or 10%: ${countText(musts)}. Goal, 0.5 ns or 5%: ${countText(goals)}. ` +
      `In all: ${standing(musts.every(Boolean), goals.every(Boolean))}.`,
  ].join("\n\n");
}
