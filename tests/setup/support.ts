import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { packageRoot } from "../../sandbox-server/package-root";

export const quiet = () => {};

/** A folder that lasts for one test, and that the jail's user may enter. */
export function scratchFolder(files: Record<string, string> = {}): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "benchbook-test-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  chmodSync(folder, 0o755);
  writeFiles(folder, files);
  return folder;
}

export function writeFiles(folder: string, files: Record<string, string>): void {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content, { mode: 0o755 });
  }
}

export function setVariable(name: string, value: string | undefined): void {
  vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
}

export function useEmptyCache(): string {
  const cache = scratchFolder();
  setVariable("BENCHBOOK_CACHE", cache);
  return cache;
}

export function fakePlatform(platform: NodeJS.Platform): void {
  const real = process.platform;
  Object.defineProperty(process, "platform", { value: platform });
  onTestFinished(() => void Object.defineProperty(process, "platform", { value: real }));
}

/** Runs a script in a process group of its own. It can `require("./cache")` and the other toolchain modules. */
export function otherProcess(script: string) {
  const child = spawn(process.execPath, ["--require", "tsx/cjs", "--eval", script], {
    cwd: join(packageRoot, "sandbox-server", "toolchains"),
    stdio: ["ignore", "ignore", "inherit"],
    detached: true,
  });
  const exited = once(child, "exit");
  async function kill() {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid!, "SIGKILL");
    await exited;
  }
  onTestFinished(kill);
  return { exited, kill, signal: (name) => child.kill(name) };
}
