import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { MachineLock } from "../../sandbox-server/runner/machine-lock";
import { holding, SerialQueue } from "../../sandbox-server/serial-queue";
import { never } from "../support/signal";

const name = `test-${process.pid}`;
const lockOn = (...cores: number[]) => new MachineLock(name, cores);

/** It spells the address out, since every release on a machine must mean the same lock. */
async function holdInAnotherProcess(core: number) {
  const script = `const address = "\\0benchbook-${name}-${core}".padEnd(108, "\\0");
    require("node:net").createServer().listen(address, () => console.log("held"));`;
  const holder = spawn(process.execPath, ["--eval", script]);
  const ended = once(holder, "close");
  onTestFinished(async () => void (holder.kill("SIGKILL"), await ended));
  await once(holder.stdout, "data");
  return holder;
}

test("a lock is waited for while another process holds it, and freed when that one dies", async () => {
  const holder = await holdInAnotherProcess(0);
  const release = await lockOn(0).take(never, () => holder.kill("SIGKILL"));
  release();
  expect(holder.killed).toBe(true);
});

test("a wait that reaches its limit names the holder, even a suspended one, and keeps no core", async () => {
  const holder = await holdInAnotherProcess(1);
  holder.kill("SIGSTOP");
  const held = holding(lockOn(0, 1), { what: "the lock", seconds: 0.02, signal: never }, async () => {});
  await expect(held).rejects.toThrow(`Waited 0.02 s for the lock (held by process ${holder.pid})`);
  (await lockOn(0).take(never))();
});

test("a waiter can give up", async () => {
  const release = await lockOn(0).take(never);
  const stop = new AbortController();
  await expect(lockOn(0).take(stop.signal, () => stop.abort(new Error("gave up")))).rejects.toThrow(
    "gave up",
  );
  release();
});

test("processes wait for each other only where they have a core in common", async () => {
  const release = await lockOn(1).take(never);
  (await lockOn(0).take(never))();
  let waited = false;
  const releaseWhole = await lockOn(1, 0).take(never, () => {
    if (!waited) release();
    waited = true;
  });
  releaseWhole();
  expect(waited).toBe(true);
});

test("a lock is given back at whatever moment its waiter is called off", async () => {
  const queue = new SerialQueue();
  const outcomes = new Set<string>();
  for (let steps = 0; steps < 20; steps++) {
    const stop = new AbortController();
    const held = holding(queue, { what: "the lock", seconds: 60, signal: stop.signal }, async () => "held");
    for (let step = 0; step < steps; step++) await Promise.resolve();
    stop.abort();
    outcomes.add(await held.catch(() => "called off"));
    expect(await holding(queue, { what: "the lock", seconds: 1, signal: never }, async () => "free")).toBe(
      "free",
    );
  }
  expect([...outcomes]).toEqual(["called off", "held"]);
});
