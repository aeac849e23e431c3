import { setTimeout as sleep } from "node:timers/promises";
import type { CallSet } from "../calls/call";
import { comparer } from "../trials/comparison";
import { allGroups, hasRow, isIn, type TrialLanguage, type TrialOptions } from "../trials/options";
import { planRounds } from "../trials/plan";
import { openRecord } from "../trials/record";
import { inSession } from "../trials/session";
import { report, SPAN_MINUTES, type Repeat } from "./report";

/** The first pair of each is within about 30%, and the second is several times apart. */
const pairs: Record<TrialLanguage, Record<CallSet, string[]>> = {
  java: {
    tuning: ["hashMap/sortInts", "regexMatch/format"],
    "held-out": ["sortStrings/regexReplace", "bigDecimal/split"],
  },
  csharp: {
    tuning: ["dictionary/linqSum", "stringBuilder/sortInts"],
    "held-out": ["split/hashSet", "parseDouble/json"],
  },
};

/** A pair's runs in one round. */
const presets = ["quick", "thorough", "quick"] as const;

/** Measures the same ratios of unlike calls again and again, in rounds that are spread over an hour. */
export async function run(options: TrialOptions): Promise<string> {
  const { rounds = 10, calls, minutes = Infinity } = options;
  const record = openRecord<Repeat>(options.record, "repeats");
  const lists = allGroups
    .filter((group) => isIn(group, options))
    .map((group) =>
      pairs[group.language][group.set].map((pair) => ({
        ...group,
        pair,
        works: pair.split("/").map((call) => ({ call, count: 100 })),
      })),
    );
  const plan = planRounds(
    lists,
    (task) => record.entries.filter((entry) => isIn(entry, task) && entry.pair === task.pair).length,
    { rounds, calls },
  );

  await inSession(plan.flat(), options, async (session) => {
    const compare = await comparer(session, plan.flat(), options);
    const start = performance.now();
    for (const [index, round] of plan.entries()) {
      const due = index === 0 ? 0 : (index * SPAN_MINUTES) / (rounds - 1);
      if (due >= minutes) break;
      await sleep(Math.max(0, start + due * 60_000 - performance.now()));
      for (const task of session.inTime(round)) {
        for (const preset of presets.filter((row) => hasRow(options, row)))
          record.add({ ...task, preset, ...(await compare(task, preset)) });
      }
    }
  });
  return report(record.entries);
}
