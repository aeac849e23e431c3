import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { Cpu } from "../../sandbox-server/runner/cpu";
import { MachineLock } from "../../sandbox-server/runner/machine-lock";

const name = `test-${process.pid}`;

async function holdInAnotherProcess() {
  const script = `const { MachineLock } = require("./sandbox-server/runner/machine-lock.ts");
    new MachineLock("${name}").hold(() => new Promise(() => console.log("held")));`;
  const holder = spawn(process.execPath, ["--require", "tsx/cjs", "--eval", script]);
  onTestFinished(() => void holder.kill("SIGKILL"));
  await once(holder.stdout, "data");
  return holder;
}

test("a lock is waited for while another process holds it, and freed when that one dies", async () => {
  const holder = await holdInAnotherProcess();
  const steps: string[] = [];
  const onWait = () => {
    steps.push("waiting");
    holder.kill("SIGKILL");
  };
  await new MachineLock(name).hold(() => Promise.resolve(steps.push("taken")), undefined, onWait);
  expect([steps[0], steps.at(-1)]).toEqual(["waiting", "taken"]);
});

test("a waiter can give up", async () => {
  await holdInAnotherProcess();
  const stop = new AbortController();
  const held = new MachineLock(name).hold(
    () => Promise.resolve(),
    stop.signal,
    () => stop.abort(new Error("gave up")),
  );
  await expect(held).rejects.toThrow("gave up");
});

test("a chore never overlaps an iteration", async () => {
  const cpu = new Cpu();
  const { signal } = new AbortController();
  const steps: string[] = [];
  const work = (what: string) => async () => {
    steps.push(`${what}(`);
    await sleep(5);
    steps.push(")");
  };
  const chores = Promise.all([cpu.backgroundTask(work("chore")), cpu.backgroundTask(work("chore"))]);
  for (let turn = 0; turn < 3; turn++) await cpu.turn(work("turn"), signal);
  await chores;
  expect(steps.join("")).toMatch(/^((turn|chore)\(\)){5}$/);
});
