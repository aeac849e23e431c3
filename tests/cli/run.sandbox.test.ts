import { expect, test } from "vitest";
import { resultSchema } from "../../src/core/result";
import {
  endlessProcesses,
  endlessWithChild,
  equalWaits,
  isAlive,
  javaMain,
  twoSums,
} from "../support/programs";
import { benchbook } from "../support/server";
import { folderWith } from "./folder";

const cwd = folderWith({
  "my sums.txt": twoSums.source,
  "Equal.cs": equalWaits.source,
  "Broken.java": javaMain('int count = "three";').source,
  "Endless.java": endlessWithChild.source,
  "Half.cs": `public class Half {
    [Benchmark] public void Fine() { }
    [Benchmark] public void Boom() { Console.Write("\\u001b]0;title\\a"); throw new Exception("on purpose\\u001b[2J\\u009b"); }
  }`,
  "Loud.cs": "Console.Write(new string('é', 400_000));",
});
const run = (...args) => benchbook(["run", ...args], { cwd });
const sums = ["my sums.txt", "--language", "csharp"];

test("--compare gives a series for each value", async () => {
  const { stdout } = await run(...sums, "--compare", "tiering=on,off", "--preset", "smoke", "--json").exit;
  const { cases } = resultSchema.parse(JSON.parse(stdout));
  expect(new Set(cases.map(({ series }) => series))).toEqual(new Set(["tiering=on", "tiering=off"]));
});

test("--json gives the verdicts by case id, and each case's interval", async () => {
  const { cases, verdicts } = JSON.parse((await run(...sums, "--json").exit).stdout);
  for (const { low, mean, high } of cases) expect(low <= mean && mean <= high).toBe(true);
  const [{ subject, reference, ratio }] = verdicts;
  const meanOf = (wanted) => cases.find(({ id }) => id === wanted).mean;
  expect(ratio).toBeCloseTo(meanOf(subject) / meanOf(reference));
});

test("--inspect prints listings", async () => {
  expect((await run(...sums, "--inspect").exit).stdout).toMatch(/== Sums.Few: il, .NET 10 ==\n[^=]*ldarg/);
});

test("a compile error exits with 1, at file:line:column", async () => {
  expect(await run("Broken.java").exit).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/^Broken.java:3:\d+: error: /m),
  });
});

test("a failed case is reported once, at its line, beside the other rows, and can send no escape to the terminal", async () => {
  const { code, stdout, stderr } = await run("Half.cs", "--preset", "smoke").exit;
  expect(code).toBe(1);
  expect(stdout).toMatch(/^Fine +-?\d[^]*^Half.cs:3: Boom: .*on purpose[^]*^Failed: 1 of 2 cases/m);
  expect(stdout).toContain("Warning: This is no measurement");
  expect(stdout).toContain("\\u001b]0;title");
  expect(stdout + stderr).not.toMatch(/(?![\t\n])\p{Cc}/u);
});

test("JSON far larger than a pipe arrives whole", async () => {
  const { code, stdout } = await run("Loud.cs", "--json").exit;
  expect([code, JSON.parse(stdout).output === "é".repeat(400_000)]).toEqual([0, true]);
});

test("Ctrl+C ends in a cancelled result and leaves no process", async () => {
  const { child, exit } = run("Endless.java", "--json");
  await expect.poll(() => endlessProcesses(child.pid), { timeout: 150_000 }).toHaveLength(2);
  const processes = endlessProcesses(child.pid);
  child.kill("SIGINT");
  const { code, stdout } = await exit;
  expect([code, JSON.parse(stdout).status]).toEqual([1, "cancelled"]);
  await expect.poll(() => processes.filter(isAlive)).toEqual([]);
});

test("Ctrl+C in a run that goes on prints the answer so far", async () => {
  const { child, exit, printed } = run("Equal.cs", "--preset", "thorough");
  await expect.poll(() => printed.stderr, { timeout: 150_000 }).toContain("After 1 process");
  child.kill("SIGINT");
  expect(await exit).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/^One +\d[^]*^Other +\d[^]*(apart|faster)[^]*answer so far/m),
  });
});

test("a wrong call exits with 2", async () => {
  expect(await run("Missing.java").exit).toEqual({
    code: 2,
    stdout: "",
    stderr: "error: There is no file Missing.java.\n",
  });
});
