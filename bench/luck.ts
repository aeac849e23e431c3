/** How much a method's time differs between fresh processes: the source of `USUAL_LUCK`. */
import { groups, sum } from "d3-array";
import { mean, sampleVariance } from "simple-statistics";
import { USUAL_LUCK } from "../src/core/statistics/estimate";
import { measureDifferences } from "./differences";
import type { Difference } from "./differences/rows";
import { byGroup, groupName, medianPercent, percent, table } from "./trials/markdown";
import type { TrialOptions } from "./trials/options";

/** It reads the runs of `differences`, and adds runs of identical methods if asked to, or if there are none. */
export async function run(options: TrialOptions): Promise<string> {
  const identical = { ...options, rows: ["identical"], jmh: false, disturb: false };
  const earlier = await measureDifferences({ ...identical, rounds: 0 });
  const rounds = options.rounds ?? (earlier.length > 0 ? 0 : 1);
  return report(await measureDifferences({ ...identical, rounds }));
}

export function report(entries: Difference[]): string {
  const undisturbed = entries.filter(({ disturb }) => !disturb);
  const calls = groups(undisturbed, ({ language, call }) => language + call).flatMap(([, own]) => {
    const cases = own.flatMap(({ run }) => run.cases.map(({ quietMeans }) => quietMeans));
    const several = cases.filter((means) => means.length > 1);
    return several.length > 0
      ? [{ ...own[0]!, processes: several.flat().length, luck: pooledDeviation(several) }]
      : [];
  });
  if (calls.length === 0) return "The record has no case with several quiet processes.";

  return [
    "The standard deviation of a process's quiet mean among the processes of one case in one run, as a share of " +
      `their mean. It includes the noise of the samples. Intervals now assume ${percent(USUAL_LUCK)}.`,
    table(
      ["Calls", "Call", "Processes", "Standard deviation"],
      calls.map((call) => [groupName(call), call.call, call.processes, percent(call.luck)]),
    ),
    table(
      ["Calls", "How many", "Median"],
      byGroup(calls).map(([name, own]) => [name, own.length, medianPercent(own.map(({ luck }) => luck))]),
    ),
  ].join("\n\n");
}

/** Each list is taken about its own mean, and counts by its degrees of freedom. */
function pooledDeviation(lists: number[][]): number {
  const squares = sum(lists, (list) => ((list.length - 1) * sampleVariance(list)) / mean(list) ** 2);
  return Math.sqrt(squares / sum(lists, (list) => list.length - 1));
}
