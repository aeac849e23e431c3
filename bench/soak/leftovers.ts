import { readdirSync } from "node:fs";
import { descendantsOf, readProc } from "../../sandbox-server/jail/process-tree";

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

export type Role = "compiler" | "guest";

/** Each of a jail's three processes has the runtime's command in its own. */
export function roleOf(pid: number): Role | undefined {
  const command = commandOf(pid);
  if (/compiler\.(jar|dll)/i.test(command)) return "compiler";
  return /\.(jar|dll)/.test(command) ? "guest" : undefined;
}

/** The processes that a service has started, and its descriptors apart from those of their pipes. */
export type Holdings = Record<"compiler processes" | "other processes" | "descriptors", number>;

export function holdingsOf(pid: number): Holdings {
  const roles = descendantsOf(pid).map(roleOf);
  const compilers = roles.filter((role) => role === "compiler").length;
  // A jail has as many pipes as processes.
  const pipes = roles.filter(Boolean).length;
  return {
    "compiler processes": compilers,
    "other processes": roles.length - compilers,
    descriptors: readdirSync(`/proc/${pid}/fd`).length - pipes,
  };
}
