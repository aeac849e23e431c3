import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { MachineLock } from "../../sandbox-server/runner/machine-lock";
import { isSuspended } from "../../sandbox-server/runner/process-state";
import { SerialQueue, takeWithin } from "../../sandbox-server/serial-queue";
import { never } from "../support/signal";

const name = `test-${process.pid}`;
const lockOn = (...cores: number[]) => new MachineLock(name, cores);

const take = (lock: MachineLock, waiter = {}, signal = never) =>
  lock.take(signal, { need: "turn", ...waiter });

/** It spells the address out, since every release on a machine must mean the same lock. The first has no labels. */
async function holdInAnotherProcess(core: number | string, hasLabel = true) {
  const script = `const listen = (name) => require("node:net").createServer().listen(("\\0" + name).padEnd(108, "\\0"));
    const name = "benchbook-${name}-${core}";
    if (${hasLabel}) listen([name, require("node:fs").readlinkSync("/proc/self/ns/pid"), process.pid].join(" "));
    listen(name).on("listening", () => console.log("held"));`;
  const holder = spawn(process.execPath, ["--eval", script]);
  const ended = once(holder, "close");
  const end = async () => void (holder.kill("SIGKILL"), await ended);
  onTestFinished(end);
  await once(holder.stdout, "data");
  const suspend = async () => {
    holder.kill("SIGSTOP");
    await expect.poll(() => isSuspended(holder.pid)).toBe(true);
  };
  return Object.assign(holder, { end, suspend });
}

/** Whether a lock has to be waited for. It is given back at once. */
function mustWait(lock: MachineLock): Promise<boolean> {
  const stop = new AbortController();
  return take(lock, { onWait: () => stop.abort() }, stop.signal).then(
    (release) => (release(), false),
    () => stop.signal.aborted,
  );
}

test("a lock is waited for while another process holds it, names that one, and is freed when it dies", async () => {
  const holder = await holdInAnotherProcess(0);
  expect(lockOn(0).holder()).toBe(`process ${holder.pid}`);
  (await take(lockOn(0), { onWait: () => holder.kill("SIGKILL") }))();
  expect(holder.killed).toBe(true);
});

test("a holder with no label would not notice, so it is waited for even when suspended, and its waiter keeps no core", async () => {
  const holder = await holdInAnotherProcess(1, false);
  await holder.suspend();
  expect([await mustWait(lockOn(0, 1)), await mustWait(lockOn(0))]).toEqual([true, false]);
  expect(lockOn(0, 1).holder()).toBe(`process ${holder.pid}`);
});

test("holders that are suspended, before or during the wait, are passed over and named once", async () => {
  const [first, second] = await Promise.all([holdInAnotherProcess(0), holdInAnotherProcess("0+1")]);
  await first.suspend();
  const [lock, passed] = [lockOn(0, 1), []];
  const waiter = { onWait: () => second.kill("SIGSTOP"), onPassOver: (pid) => passed.push(pid) };
  for (let count = 0; count < 2; count++) (await take(lock, waiter))();
  expect(passed.sort()).toEqual([first.pid, second.pid].sort());
});

test("one who has passed a holder over keeps the lock, also when that holder's name is free again", async () => {
  const holder = await holdInAnotherProcess(0);
  await holder.suspend();
  const release = await take(lockOn(0));
  expect(await mustWait(lockOn(0))).toBe(true);
  await holder.end();
  expect(await mustWait(lockOn(0))).toBe(true);
  release();
  expect(await mustWait(lockOn(0))).toBe(false);
});

test("a holder that is resumed while it is being passed over is waited for after all", async () => {
  const [first, second] = await Promise.all([holdInAnotherProcess(0), holdInAnotherProcess(1)]);
  await first.suspend();
  const waitedFor = [];
  const onWait = () => {
    const holder = second.killed ? first : second;
    waitedFor.push(holder.pid);
    first.kill("SIGCONT");
    holder.kill("SIGKILL");
  };
  (await take(lockOn(0, 1), { onWait }))();
  expect([...new Set(waitedFor)]).toEqual([second.pid, first.pid]);
});

test("a holder learns what its waiters need, and processes wait only where they have a core in common", async () => {
  const lock = lockOn(1);
  const release = await take(lock);
  expect([lock.need, await mustWait(lockOn(0))]).toEqual([undefined, false]);
  const taken = take(lockOn(1, 0), { need: "now" });
  await expect.poll(() => lock.need).toBe("now");
  release();
  (await taken)();
});

test("a lock is given back at whatever moment its waiter is called off", async () => {
  const queue = new SerialQueue();
  const hold = (signal) =>
    takeWithin({ what: "the lock", seconds: 5, signal }, (own) => queue.take(own)).then(
      (release) => (release(), "held"),
    );
  const outcomes = new Set<string>();
  for (let steps = 0; steps < 20; steps++) {
    const stop = new AbortController();
    const held = hold(stop.signal);
    for (let step = 0; step < steps; step++) await Promise.resolve();
    stop.abort();
    outcomes.add(await held.catch(() => "called off"));
    expect(await hold(never)).toBe("held");
  }
  expect([...outcomes]).toEqual(["called off", "held"]);
});
