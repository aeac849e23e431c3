/** What Linux says of a process that is not answering. Elsewhere nothing is known. */
import { descendantsOf, readProc, signalAll, statOf, threadsOf } from "../jail/process-tree";

/** The totals of some threads since they started. */
export interface Activity {
  runningMilliseconds: number;
  /** Ready to run, with no core free. */
  waitingMilliseconds: number;
  wakeUps: number;
}

/** Stopped by a signal, so that only SIGCONT lets it go on. */
export const isSuspended = (pid: number): boolean => statOf(pid)[0] === "T";

export function activityOf(pids: number[]): Activity | undefined {
  const total = { runningMilliseconds: 0, waitingMilliseconds: 0, wakeUps: 0 };
  for (const pid of pids) {
    for (const thread of threadsOf(pid)) {
      const [running, waiting, wakeUps] = readProc(`${pid}/task/${thread}/schedstat`).split(" ");
      total.runningMilliseconds += Number(running) / 1e6;
      total.waitingMilliseconds += Number(waiting ?? 0) / 1e6;
      total.wakeUps += Number(wakeUps ?? 0);
    }
  }
  return total.wakeUps > 0 ? total : undefined;
}

/** Stops the guests in another process's jails, if we have the right to. Their owner wakes them again. */
export function freezeGuestsOf(owner: number): void {
  const idsOf = (pid: number): string[] =>
    /^NSpid:\t(.*)$/m.exec(readProc(`${pid}/status`))?.[1]?.split("\t") ?? [];
  const depth = idsOf(owner).length;
  // A jail has process ids of its own, and the first is its init's.
  const isGuest = (ids: string[]): boolean => ids.length > depth && ids.at(-1) !== "1";
  signalAll(
    descendantsOf(owner).filter((pid) => isGuest(idsOf(pid))),
    "SIGSTOP",
  );
}
