/**
 * Kills our process groups when this process dies, even by SIGKILL. The kernel then closes a pipe to a shell, which
 * has the latest list. Bubblewrap's --die-with-parent is not enough: a jail's init asks for it only after its set-up.
 */
import { spawn, type ChildProcessByStdio } from "node:child_process";
import type { Socket } from "node:net";
import type { Writable } from "node:stream";

const SCRIPT = "while read -r line; do groups=$line; done; kill -s KILL -- $groups";

const groups = new Set<number>();
/** It lives only while there are groups. */
let shell: ChildProcessByStdio<Writable, null, null> | undefined;

export function reapOnDeath(group: number): void {
  groups.add(group);
  sendList();
}

export function stopReaping(group: number): void {
  groups.delete(group);
  sendList();
}

function sendList(): void {
  if (groups.size === 0) {
    shell?.kill("SIGKILL");
    shell = undefined;
    return;
  }
  shell ??= startShell();
  shell?.stdin.write(`${[...groups].map((group) => -group).join(" ")}\n`);
}

function startShell(): typeof shell {
  // In a session of its own, it outlives a signal to our whole group.
  const started = spawn("/bin/sh", ["-c", SCRIPT, "benchbook-reaper"], {
    cwd: "/",
    env: {},
    stdio: ["pipe", "ignore", "ignore"],
    detached: true,
  }).on("error", () => {});
  // The next change of the list tries again.
  if (started.pid === undefined) return undefined;
  started.unref();
  (started.stdin as Socket).unref().on("error", () => {});
  return started.once("exit", () => {
    if (shell !== started) return;
    shell = undefined;
    sendList();
  });
}
