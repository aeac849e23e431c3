import { readFileSync } from "node:fs";
import path from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import * as interrupt from "../../sandbox-server/cli/interrupt";
import { caseLines } from "../../sandbox-server/cli/output/progress";
import { initialRunState, reduceRun } from "../../src/core/reducer";
import { startApp } from "../http/start-app";
import { goingOn } from "../support/going-on";
import { folderWith } from "./folder";
import { callIn } from "./in-process";

const cwd = folderWith({ "Race.cs": "class Race {}" });

afterEach(() => void vi.restoreAllMocks());

async function runOnServer(...args: string[]) {
  const ctrlC = new AbortController();
  vi.spyOn(interrupt, "interruptSignal").mockReturnValue(ctrlC.signal);
  const { url, nth } = await startApp();
  const exit = callIn(cwd, ["run", "Race.cs", "--server", url, ...args]);
  return { ctrlC, exit, run: await nth(0) };
}

test("a log gets a line for each round of processes, and Ctrl+C prints and saves the answer so far", async () => {
  const { ctrlC, exit, run } = await runOnServer("--save", "race.json");
  goingOn().forEach(run.emit);
  await expect.poll(() => String(vi.mocked(process.stderr.write).mock.calls)).toContain("After 3");
  ctrlC.abort();
  const { code, stdout, stderr } = await exit;
  expect(code).toBe(1);
  expect(stdout).toMatch(/^Slow .* 24 +6 +3\b[^]*^Fast is [\d.]+ times faster[^]*answer so far/m);
  const rounds = [...stderr.matchAll(/^After (\d) process.*\(([\d.]+) to ([\d.]+)\)/gm)];
  expect(rounds.map(([, count]) => count)).toEqual(["1", "2", "3"]);
  const [first, , last] = rounds.map(([, , low, high]) => Number(high) - Number(low));
  expect(last).toBeLessThan(first);
  expect(JSON.parse(readFileSync(path.join(cwd, "race.json"), "utf8"))).toMatchObject({
    status: "cancelled",
    seal: expect.any(String),
    verdicts: [{ subject: "Fast", reference: "Slow", outcome: "faster" }],
  });
});

test("a run that others cut short offers --patient, which reaches the server", async () => {
  const cutShort = await runOnServer();
  cutShort.run.end("ok", { unsettled: "others-waited" });
  expect(await cutShort.exit).toMatchObject({ code: 0, stderr: expect.stringContaining("--patient") });

  const { run, exit } = await runOnServer("--patient");
  run.end();
  await exit;
  expect(run.request.patient).toBe(true);
});

test("a case's line counts the processes that its figures rest on", () => {
  const { result } = goingOn().reduce(reduceRun, initialRunState);
  expect(caseLines(result, { rows: 4, columns: 80 })[0]).toMatch(/Slow +█{16} +\d.*±.*, 3 processes$/);
});
