import { range, sort, transpose } from "d3-array";

/**
 * Orders the tasks of each round. Every list gives one in turn, so that none gets the quieter minutes. Within a list,
 * those that ran least come first, so that a short sitting goes on where the last one ended.
 */
export function planRounds<Task>(
  lists: Task[][],
  runsSoFar: (task: Task) => number,
  { rounds, calls = Infinity }: { rounds: number; calls?: number },
): Task[][] {
  const runs = new Map(lists.flat().map((task) => [task, runsSoFar(task)]));
  return range(rounds).map(() => {
    const chosen = lists.map((list) => sort(list, (task) => runs.get(task)).slice(0, calls));
    const round = sort(transpose<Task>(chosen).flat(), (task) => runs.get(task));
    for (const task of round) runs.set(task, runs.get(task)! + 1);
    return round;
  });
}
