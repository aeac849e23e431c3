import { readdirSync, readlinkSync } from "node:fs";
import { descendantsOf, readProc, unlessGone } from "../../sandbox-server/jail/process-tree";

/**
 * Starts a program with a harmless resource limit of this value. All that it forks inherits the limit, so an
 * orphan is recognised even in a jail, which has no environment.
 */
export const marking = (mark: number): [program: string, option: string] => ["prlimit", `--rttime=${mark}`];

export const commandOf = (pid: number): string => readProc(`${pid}/cmdline`).replaceAll("\0", " ");

/** A zombie has no command, and holds nothing. */
export function markedProcesses(mark: number): number[] {
  const limit = new RegExp(`^Max realtime timeout +${mark} `, "m");
  const all = readdirSync("/proc").map(Number).filter(Number.isInteger);
  return all.filter((pid) => limit.test(readProc(`${pid}/limits`)) && commandOf(pid) !== "");
}

export const heldLocks = (group: string): string[] =>
  readProc("net/unix").match(new RegExp(`@benchbook-${group}[^@\\n]*`, "g")) ?? [];

/** The program of each process that it has started, and what each of its descriptors leads to. */
export type Holdings = Record<"processes" | "descriptors", string[]>;

export const holdingsOf = (pid: number): Holdings => ({
  processes: descendantsOf(pid).map((child) => readProc(`${child}/comm`).trim()),
  descriptors: readdirSync(`/proc/${pid}/fd`).map((descriptor) =>
    unlessGone(() => readlinkSync(`/proc/${pid}/fd/${descriptor}`), ""),
  ),
});
