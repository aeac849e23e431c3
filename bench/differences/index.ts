import { callsIn } from "../calls";
import { comparer } from "../trials/comparison";
import { allGroups, hasRow, isIn, type TrialOptions } from "../trials/options";
import { planRounds } from "../trials/plan";
import { openRecord } from "../trials/record";
import { inSession } from "../trials/session";
import { whileDisturbed } from "./disturbance";
import { report } from "./report";
import { rowNames, rows, USUAL_COUNT, type Difference } from "./rows";

/** Runs each call against itself with a known amount of added work, and gives all such runs in the record. */
export async function measureDifferences(options: TrialOptions): Promise<Difference[]> {
  const { rounds = 1, calls, disturb = false } = options;
  const record = openRecord<Difference>(options.record, "differences");
  const lists = rowNames
    .filter((row) => hasRow(options, row))
    .flatMap((row) =>
      allGroups
        .filter((group) => isIn(group, options))
        .map((group) =>
          callsIn(group.language, group.set).map((call) => {
            const works = [USUAL_COUNT, rows[row].count].map((count) => ({ call, count }));
            return { ...group, row, call, disturb, works };
          }),
        ),
    );
  const keyOf = (task: Omit<Difference, "run">): string =>
    [task.language, task.row, task.call, task.disturb].join();
  const tasks = planRounds(
    lists,
    (task) => record.entries.filter((entry) => keyOf(entry) === keyOf(task)).length,
    { rounds, calls },
  ).flat();

  await inSession(tasks, options, async (session) => {
    const compare = await comparer(session, tasks, options);
    const compareAll = async (): Promise<void> => {
      for (const task of session.inTime(tasks))
        record.add({ ...task, ...(await compare(task, rows[task.row].preset)) });
    };
    // With this seed, a later sitting gets other spells.
    await (disturb ? whileDisturbed(record.entries.length, compareAll) : compareAll());
  });
  return record.entries;
}

export const run = async (options: TrialOptions): Promise<string> =>
  report(await measureDifferences(options));
