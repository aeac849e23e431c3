/** RLIMIT_NPROC counts a jail's own threads from Linux 5.14 on. Before that, it counts all of its user's. */
import { release } from "node:os";
import { readProc } from "./process-tree";

/** Room for the jails that start later: a full batch of cases, the compilers and the spares. */
const JAILS_TO_ALLOW_FOR = 8;

export function countsThreadsByJail(kernel = release()): boolean {
  const [major = 0, minor = 0] = kernel.split(".").map((part) => Number.parseInt(part));
  return major > 5 || (major === 5 && minor >= 14);
}

/** On an older kernel the limit is looser, so that a runtime can start, and still ends a flood of threads. */
export function processRlimit(processes: number, kernel = release()): number {
  // A limit cannot be raised above our own.
  const ceiling = Number(/^Max processes +\S+ +(\d+)/m.exec(readProc("self/limits"))?.[1] ?? Infinity);
  if (countsThreadsByJail(kernel)) return Math.min(processes, ceiling);
  const machineThreads = Number(/\/(\d+)/.exec(readProc("loadavg"))?.[1] ?? 0);
  return Math.min(machineThreads + processes * JAILS_TO_ALLOW_FOR, ceiling);
}
