import { readdirSync, readFileSync, readlinkSync } from "node:fs";

/** A process may end between any two reads, and then has nothing to report. */
export function unlessGone<T>(read: () => T, gone: T): T {
  try {
    return read();
  } catch {
    return gone;
  }
}

export const readProc = (path: string): string => unlessGone(() => readFileSync(`/proc/${path}`, "utf8"), "");

export const threadsOf = (pid: number): string[] => unlessGone(() => readdirSync(`/proc/${pid}/task`), []);

function childrenOf(pid: number): number[] {
  return threadsOf(pid)
    .flatMap((thread) => readProc(`${pid}/task/${thread}/children`).match(/\d+/g) ?? [])
    .map(Number);
}

/** Parents come first. In a jail an orphan stays in the tree, because the jail's init adopts it. */
export function descendantsOf(pid: number): number[] {
  return childrenOf(pid).flatMap((child) => [child, ...descendantsOf(child)]);
}

/** The processes of a jail by their ids inside it, as one text. It is far cheaper to read than the tree. */
export function rosterOf(init: number): string {
  const entries = unlessGone(() => readdirSync(`/proc/${init}/root/proc`), []);
  return entries.filter((entry) => /^\d+$/.test(entry)).join();
}

export function signalAll(pids: number[], signal: NodeJS.Signals): void {
  for (const pid of pids) unlessGone(() => process.kill(pid, signal), false);
}

/** The process that listens on an abstract socket, even if it is suspended. Only root sees other users' sockets. */
export function listenerOf(name: string): number | undefined {
  const sockets = [...readProc("net/unix").matchAll(/ 00010000 \w+ \w+ +(\d+) @(.*?)@*$/gm)];
  const link = `socket:[${sockets.find((socket) => socket[2] === name)?.[1]}]`;
  const holdsIt = (pid: number): boolean =>
    unlessGone(() => readdirSync(`/proc/${pid}/fd`), []).some(
      (descriptor) => unlessGone(() => readlinkSync(`/proc/${pid}/fd/${descriptor}`), "") === link,
    );
  return readdirSync("/proc").map(Number).filter(Number.isInteger).find(holdsIt);
}

/** The kernel reports times to programs in hundredths of a second, whatever its own tick. */
const MILLISECONDS_PER_TICK = 10;

/** The fields of a process's `stat` after its name, of which the first is its state. */
export function statOf(pid: number): string[] {
  const stat = readProc(`${pid}/stat`);
  // The guest chooses its own name, brackets and spaces included.
  return stat.slice(stat.lastIndexOf(")") + 2).split(" ");
}

/** The CPU time of a process and of the children that it has waited for. */
export function cpuMilliseconds(pid: number): number {
  const times = statOf(pid).slice(11, 15);
  return times.reduce((sum, ticks) => sum + Number(ticks), 0) * MILLISECONDS_PER_TICK;
}

/** The CPU time of these cores, or of the whole machine, with what a hypervisor took from them. */
export function busyMilliseconds(cores?: number[]): number {
  const rows = cores?.map((core) => `cpu${core}`) ?? ["cpu"];
  let ticks = 0;
  for (const [, row = "", times = ""] of readProc("stat").matchAll(/^(cpu\d*) +(.*)$/gm)) {
    if (!rows.includes(row)) continue;
    const [user, nice, system, , , irq, softIrq, steal] = times.split(" ");
    for (const part of [user, nice, system, irq, softIrq, steal]) ticks += Number(part ?? 0);
  }
  return ticks * MILLISECONDS_PER_TICK;
}
