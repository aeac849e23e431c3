import type { StdioOptions } from "node:child_process";
import { openSync, readdirSync } from "node:fs";
import type { Limits } from "../limits";
import type { Command } from "./launcher";
import { readProc } from "./process-tree";
import type { Wrapper } from "./util-linux";

export const SCRATCH = "/tmp";
/** Bubblewrap reads the system-call filter from this one, and closes it before the guest starts. */
export const FILTER_DESCRIPTOR = 4;

const OPEN_FILES = 4096;
const CLOSE_ON_EXEC = 0o2000000;

export function bubblewrapArguments(command: Command, limits: Limits, prlimit: Wrapper): string[] {
  const mounts = new Set([...command.mounts, ...prlimit.mounts]);
  return [
    // No network, and no sight of other processes, users or IPC objects.
    ["--unshare-all", "--unshare-user", "--hostname", "benchbook"],
    // In a user namespace of its own, the guest could mount a tmpfs of any size.
    ["--disable-userns"],
    ["--cap-drop", "ALL"],
    ["--seccomp", String(FILTER_DESCRIPTOR)],
    ["--die-with-parent"],
    // Without a controlling terminal it cannot type into the operator's.
    ["--new-session"],
    ["--proc", "/proc"],
    ["--dev", "/dev"],
    ["--size", String(limits.diskBytes), "--tmpfs", SCRATCH],
    ...[...mounts].map((path) => ["--ro-bind", path, path]),
    // Both are tmpfs mounts as large as half the RAM.
    ["--remount-ro", "/dev", "--remount-ro", "/"],
    ["--chdir", SCRATCH],
    ["--clearenv"],
    ...Object.entries(command.environment).map(([name, value]) => ["--setenv", name, value]),
    // Set inside the new user namespace, RLIMIT_NPROC counts this jail's threads alone.
    ["--", prlimit.program, `--nproc=${limits.processes}`],
    // RLIMIT_AS would kill a JVM at start, since it reserves far more than it uses.
    [`--data=${limits.memoryBytes}`, `--nofile=${OPEN_FILES}`, "--core=0"],
    ["--", command.program, ...command.args],
  ].flat();
}

/**
 * A guest's descriptors: no input, two pipes for printing, the channel and the filter. Whatever started us may have left
 * more open, and bubblewrap would pass those on. Node cannot close them for a child, so they are covered.
 */
export function guestDescriptors(): StdioOptions {
  const descriptors: Exclude<StdioOptions, string> = ["ignore", "pipe", "pipe", "pipe", "pipe"];
  const inherited = readdirSync("/proc/self/fd")
    .map(Number)
    .filter((descriptor) => descriptor >= descriptors.length && staysOpen(descriptor));
  if (inherited.length === 0) return descriptors;
  const nothing = openSync("/dev/null", "r");
  return Array.from(
    { length: Math.max(...inherited) + 1 },
    (_, descriptor) => descriptors[descriptor] ?? (inherited.includes(descriptor) ? nothing : "ignore"),
  );
}

function staysOpen(descriptor: number): boolean {
  const flags = /^flags:\s+(\d+)/m.exec(readProc(`self/fdinfo/${descriptor}`))?.[1];
  return flags !== undefined && (parseInt(flags, 8) & CLOSE_ON_EXEC) === 0;
}
