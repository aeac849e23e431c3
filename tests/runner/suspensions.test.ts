import { describe, expect, test, vi } from "vitest";
import { Stopwatch } from "../../sandbox-server/stopwatch";
import { schedule, stage } from "../../src/core/schedules";
import { GUEST_PID, inHarness } from "./scripted-process";
import { pass, scriptedSlot, settled } from "./scripted-slot";

const traits = { written: schedule(1, stage(0, 0, 1000), stage(3, 3, 1000)) };
const asWritten = { preset: "as-written" } as const;
const resumed = `Process ${GUEST_PID} was suspended from outside, and has been resumed.`;

/** Does the first thing to the first process or command, and the second to the others. */
function once(first, later) {
  let count = 0;
  return (...given) => (count++ === 0 ? first : later)(...given);
}

describe("a process that is stopped from outside", () => {
  const stopped = (then) => (process) => (process.setStopped(true), then(process));
  const greet = (process) => process.greet();
  const reply = (process) => process.reply();

  test.each([
    ["a compiler before its greeting", () => ({ start: once(stopped(greet), greet) })],
    ["a compiler at work", () => ({ compile: once(stopped(reply), reply) })],
    ["a guest before its greeting", () => ({ start: inHarness(once(stopped(greet), greet)) })],
  ])("is resumed, and named: %s", async (_what, settings) => {
    const { result, stalls, endedAt } = await scriptedSlot(settings()).run("main");
    expect([result.status, result.notes, stalls]).toEqual(["ok", [], [resumed, undefined]]);
    expect(endedAt).toBeLessThan(500);
  });

  test("is resumed as a spare too, with no run to notice it", async () => {
    const { warm, notices } = scriptedSlot({ start: inHarness(stopped(greet)) });
    await warm();
    expect(notices.mock.calls).toEqual([[resumed]]);
  });

  test.each([
    [1, [0, 2, 3]],
    [2, [0, 1]],
  ])("in iteration %i has that sample left out", async (spoiled, samples) => {
    const a = (process, { index }) => {
      process.work(1000, { value: index });
      if (index === spoiled) process.after(500, () => process.setStopped(true));
    };
    const { result } = await scriptedSlot({ traits, iterate: { a } }).run("a", asWritten);
    expect(result).toMatchObject({ status: "ok", cases: [{ samples }] });
    expect(result.notes).toEqual(["An iteration of A.a was suspended from outside, and does not count."]);
  });

  test("in its only iteration is replaced", async () => {
    const work = (process) => process.work(25);
    const { run, launcher } = scriptedSlot({ iterate: { a: once(stopped(work), work) } });
    expect((await run("a", { preset: "smoke" })).result.cases).toMatchObject([
      { status: "ok", samples: [10] },
    ]);
    expect(launcher.named("a")).toHaveLength(2);
  });

  test("again and again is the server's fault", async () => {
    const stop = (process) => (process.after(1, () => stop(process)), process.setStopped(true));
    const { result, endedAt } = await scriptedSlot({ main: stop }).run("main");
    expect(result).toMatchObject({ fault: "server", message: expect.stringContaining("again and again") });
    expect(endedAt).toBeLessThan(1500);
  });
});

describe("a process that does no work", () => {
  const idle = (process) => process.use(0);

  test.each([
    ["at its start", () => ({ start: inHarness(once(idle, (process) => process.greet())) })],
    ["on a source", () => ({ compile: once(idle, (process) => process.reply()) })],
  ])("%s is replaced", async (_when, settings) => {
    const { result, endedAt, stalls } = await scriptedSlot(settings()).run("main");
    expect([result.status, stalls[0]]).toEqual([
      "ok",
      `Process ${GUEST_PID} did no work for 2 s. It has been ended.`,
    ]);
    expect(endedAt).toBeLessThan(2500);
  });

  test("is the server's fault when the fresh ones do none either", async () => {
    const { result, endedAt } = await scriptedSlot({ start: idle }).run("main");
    expect([result.fault, endedAt < 7000]).toEqual(["server", true]);
  });

  test("is not one that is only slow", async () => {
    const start = (process) => (process.use(0.1), process.after(20_000, process.greet));
    expect(await scriptedSlot({ start }).run("main")).toMatchObject({ result: { status: "ok" }, stalls: [] });
  });
});

describe("a run whose own process was suspended", () => {
  test("freezes its guest, waits for the new holder, and counts neither the sample nor the time", async () => {
    const a = (process, { index }) => process.work(1000, { value: index });
    const { begin, suspension, locks, launcher } = scriptedSlot({
      traits,
      iterate: { a },
      limits: { longSeconds: 10 },
    });
    const awake = () => launcher.alive.filter(({ frozen }) => !frozen);
    const run = begin("a", asWritten);
    await pass(1500);
    suspension.suspending();
    expect(awake()).toEqual([]);

    const taken = Promise.all([locks.run.takeElsewhere(), locks.turn.takeElsewhere()]);
    suspension.resumed();
    const [releaseRun, releaseTurn] = await taken;
    // The gaps between the new holder's turns are not its either.
    for (const release of [releaseTurn, releaseRun]) {
      await pass(30_000);
      expect(awake()).toEqual([]);
      release();
    }
    const { result, stalls } = await settled(run);
    expect(result).toMatchObject({ status: "ok", cases: [{ samples: [0, 2, 3] }] });
    expect(stalls).toEqual([expect.stringContaining("process 4242 holds it"), undefined]);
  });

  test("says so of a plain program", async () => {
    const { begin, suspension } = scriptedSlot({
      main: (process) => process.after(900, () => process.exit({ code: 0 })),
    });
    const run = begin("main");
    await pass(500);
    suspension.resumed();
    expect((await settled(run)).result).toMatchObject({
      status: "ok",
      notes: [expect.stringContaining("suspended")],
    });
  });

  test("has a stopwatch that leaves the suspension out, before any signal tells of it", () => {
    scriptedSlot();
    const [stopwatch, ring] = [new Stopwatch(), vi.fn()];
    stopwatch.after(1000, ring);
    vi.advanceTimersByTime(500);
    const now = performance.now.bind(performance);
    const jump = vi.spyOn(performance, "now").mockImplementation(() => now() + 60_000);
    expect(stopwatch.read()).toBe(500);
    vi.advanceTimersByTime(499);
    expect(ring).not.toHaveBeenCalled();
    vi.advanceTimersByTime(1);
    expect(ring).toHaveBeenCalledOnce();
    jump.mockRestore();
  });
});
