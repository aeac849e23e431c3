import { spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { descendantsOf, readProc, signalAll } from "../../sandbox-server/jail/process-tree";
import { packageRoot } from "../../sandbox-server/package-root";
import { isSuspended } from "../../sandbox-server/runner/process-state";
import { benchbook } from "../support/server";
import { folderWith } from "./folder";

const cwd = folderWith({ "Endless.cs": "while (true) Thread.Sleep(1);" });
const guestOf = (pid: number) =>
  descendantsOf(pid).find((each) => /^[^\0]*dotnet\0[^\0]*Engine\.dll/.test(readProc(`${each}/cmdline`)));

/** As a job of a shell: without one, the kernel ignores Ctrl+Z. */
async function startJob(...args: string[]) {
  const command = [process.execPath, path.join(packageRoot, "dist/benchbook.mjs"), ...args];
  const shell = spawn(
    "bash",
    ["-c", 'set -m; "$@" < /dev/null > /dev/null & echo $!; read', "job", ...command],
    { cwd },
  );
  const job = { pid: Number(await once(shell.stdout, "data")), stderr: "" };
  shell.stderr.on("data", (text) => (job.stderr += text));
  onTestFinished(() => signalAll([job.pid, shell.pid], "SIGKILL"));
  return job;
}

test.each(["SIGTSTP", "SIGSTOP"] as const)(
  "a run that gets %s is passed over and named, and waits for the new holder when it is resumed",
  async (signal) => {
    const first = await startJob("run", "Endless.cs");
    await expect.poll(() => first.stderr).toContain("Running");
    const guest = guestOf(first.pid);
    process.kill(first.pid, signal);
    if (signal === "SIGTSTP")
      await expect.poll(() => [first.pid, guest].map(isSuspended)).toEqual([true, true]);

    const second = benchbook(["run", "Endless.cs"], { cwd });
    onTestFinished(() => void second.child.kill("SIGKILL"));
    await expect.poll(() => second.printed.stderr).toContain("Running");
    expect(second.printed.stderr).toContain(`Process ${first.pid} holds this machine, but is suspended.`);
    await expect.poll(() => isSuspended(guest)).toBe(true);

    process.kill(first.pid, "SIGCONT");
    await expect.poll(() => first.stderr).toContain(`process ${second.child.pid} holds it`);
    expect(isSuspended(guest)).toBe(true);
    second.child.kill("SIGTERM");
    await expect.poll(() => readProc(`${guest}/status`)).toMatch(/^State:\s+[RS]/m);
  },
);
