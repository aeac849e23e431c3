import { describe, expect, test } from "vitest";
import { failed } from "../../sandbox-server/runner/run-error";
import { never } from "../support/signal";
import { hang, inHarness } from "./scripted-process";
import { OTHER_PROCESS, pass, scriptedSlot, settled, stopAt } from "./scripted-slot";

const forEver = () => new Promise<never>(hang);

describe("Stop", () => {
  test.each([
    ["a b c", { preset: "as-written" }],
    ["main", {}],
    ["a b", { goal: "inspect" }],
  ] as const)("at any event of %j with %j ends it, and leaves the slot usable", async (source, request) => {
    const { run } = scriptedSlot({ main: (process) => process.after(100, () => process.exit({ code: 0 })) });
    const whole = await run(source, request);
    // After its last event but `done`, a run has nothing left to stop.
    for (let at = 1; at < whole.events.length - (source === "main" ? 0 : 1); at++) {
      const stop = new AbortController();
      let count = 0;
      const onEvent = () => ++count === at && stop.abort();
      const { result, left, faults } = await run(source, { ...request, signal: stop.signal, onEvent });
      // A case may end in the same step as its last sample.
      const hasEnded = result.cases.length > 0 && result.cases.every(({ status }) => status === "ok");
      expect([result.status, left, faults], `event ${at}`).toEqual([hasEnded ? "ok" : "cancelled", [], []]);
    }
    expect((await run(source, request)).events).toHaveLength(whole.events.length);
  });

  test.each([
    ["a build", { adapter: { build: forEver } }],
    ["a compiler that never greets", { start: hang }],
    ["a compiler that hangs", { compile: hang }],
    ["a guest that never greets", { start: inHarness(hang) }],
    ["an iteration", { iterate: { b: hang } }],
  ])("ends the wait for %s", async (_what, settings) => {
    const { result, endedAt, left } = await scriptedSlot(settings).run("a b", { signal: stopAt(5000) });
    expect(result).toMatchObject({ status: "cancelled", message: "The run was stopped." });
    expect(result.cases.filter(({ status }) => status !== "cancelled")).toEqual([]);
    expect([endedAt, left]).toEqual([5000, []]);
  });

  test.each(["run", "turn"] as const)("ends the wait for the %s lock, and does not keep it", async (name) => {
    const { run, locks } = scriptedSlot();
    const release = await locks[name].takeElsewhere();
    const { result, endedAt, left } = await run("a", { signal: stopAt(5000) });
    expect([result.status, endedAt, left]).toEqual(["cancelled", 5000, []]);
    release();
    expect((await run("a")).result.status).toBe("ok");
  });
});

describe("the server takes the blame for", () => {
  async function expectFault(run, details: string) {
    const { result, faults } = await run;
    const message = `The sandbox itself failed; your code is not to blame. ${details}`;
    expect(result).toMatchObject({ status: "failed", fault: "server", message });
    expect(faults).toHaveLength(1);
    return faults[0];
  }

  test.each([
    ["a guest that never greets", { start: inHarness(hang) }, "60 s for a runtime to start"],
    ["a compiler that never greets", { start: hang }, "60 s for a runtime to start"],
    [
      "a build that never ends",
      { adapter: { build: forEver } },
      "1800 s for the build of the harness for jdk-25",
    ],
    [
      "a process that cannot be killed",
      { start: inHarness((process) => ((process.unkillable = true), process.greet())) },
      "30 s for a killed process to end",
    ],
  ])("%s", async (_what, settings, wait) => {
    await expectFault(scriptedSlot(settings).run("a"), `Waited ${wait}, which is the limit.`);
  });

  test.each([
    ["run", "this machine to be free"],
    ["turn", "a turn on the processor"],
  ] as const)("a %s lock that is never given back, and names its holder", async (name, what) => {
    const { run, locks } = scriptedSlot();
    await locks[name].takeElsewhere();
    const ended = run("a");
    await expectFault(
      ended,
      `Waited 7200 s for ${what} (held by process ${OTHER_PROCESS}), which is the limit.`,
    );
    const stall = `Waiting for ${what}: process ${OTHER_PROCESS} holds it, and is not suspended.`;
    expect((await ended).stalls).toEqual([stall, undefined]);
  });

  test("a runtime that dies before its greeting, and keeps its words for the log", async () => {
    const start = inHarness((process) => (process.print("no /secret/path"), process.exit({ code: 1 })));
    const run = scriptedSlot({ start }).run("a");
    expect((await expectFault(run, "The server's log has the details.")).message).toContain("/secret/path");
    expect((await run).result.output).toBe("");
  });

  test("no runtime that refuses the source's own options", async () => {
    const start = inHarness((process) => (process.print("bad option"), process.exit({ code: 1 })));
    const { result, faults } = await scriptedSlot({ start }).run("a");
    expect([result.status, result.message, faults]).toEqual(["failed", "A.a: bad option", []]);
  });
});

test("a time limit that comes while a runtime starts does not ask about a loop", async () => {
  const { result, left } = await scriptedSlot({ start: inHarness(hang), limits: { quickSeconds: 10 } }).run(
    "a",
  );
  expect(result.message).toBe("The run was stopped at its time limit of 10 s, while a runtime was starting.");
  expect(left).toEqual([]);
});

test("a process that cannot be killed holds up Stop only for a while, and is silent after `done`", async () => {
  const { run, launcher } = scriptedSlot({ main: (process) => (process.unkillable = true) });
  const { result, endedAt, faults } = await run("main", { signal: stopAt(5000) });
  expect([result.status, endedAt, faults.length]).toEqual(["cancelled", 35_000, 1]);
  launcher.named("harness")[0].print("late");
});

test("a jail that comes after its run has been stopped is killed", async () => {
  const { run, warm, launcher } = scriptedSlot();
  await warm();
  const launch = launcher.launch.bind(launcher);
  launcher.launch = (command) => new Promise((done) => setTimeout(done, 2000)).then(() => launch(command));
  const { result, left } = await run("a b", { signal: stopAt(1000) });
  expect([result.status, left, launcher.processes.length]).toEqual(["cancelled", [], 3]);
});

test("a runtime that is absent is refused without a wait for the machine", async () => {
  const { run, locks } = scriptedSlot({ requireInstalled: () => Promise.reject(failed("absent")) });
  await locks.run.takeElsewhere();
  expect(await run("a")).toMatchObject({ result: { status: "failed", message: "absent" }, endedAt: 0 });
});

describe("closing the sandbox", () => {
  test.each([
    ["a build", { adapter: { build: forEver, warm: forEver, check: forEver } }],
    ["a compiler that never greets", { start: hang }],
    ["a compiler that hangs", { compile: hang }],
    ["the run lock", {}, "run"],
    ["the turn lock", {}, "turn"],
  ])("ends every wait for %s", async (_what, settings, lock?: string) => {
    const { slot, begin, check, locks, launcher } = scriptedSlot(settings);
    for (const name of new Set(lock && [lock, "turn"])) await locks[name].takeElsewhere();
    const waits = Promise.allSettled([begin("a"), check(), slot.warm("jdk-25", never)]);
    await pass(200);
    await settled(slot.close());
    const closed = { reason: { message: "The sandbox has been closed." } };
    expect(await settled(waits)).toMatchObject([{ value: { result: { fault: "server" } } }, closed, closed]);
    expect([performance.now(), launcher.alive]).toEqual([200, []]);
  });

  test("ends a run in the middle of an iteration", async () => {
    const { slot, begin, launcher } = scriptedSlot({ iterate: { a: hang } });
    const run = begin("a");
    await pass(200);
    await settled(slot.close());
    expect([performance.now(), launcher.alive, (await run).result.fault]).toEqual([200, [], "server"]);
  });
});
