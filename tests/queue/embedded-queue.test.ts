import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { EmbeddedQueue } from "../../sandbox-server/queue/embedded-queue";
import { defaultQueueSettings } from "../../sandbox-server/queue/settings";
import { shutdownStep } from "../../sandbox-server/queue/shutdown-step";
import { goingOn } from "../support/going-on";
import { eventsOf, logged, request, steeredRuns } from "./support";

// Minutes pass here on a fake clock, which Valkey would not follow.
beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function setUp(settings = {}) {
  const { started, execute } = steeredRuns();
  const queue = new EmbeddedQueue(execute, { ...defaultQueueSettings, ...settings });
  const submit = (source = "") => queue.submit(request(source, { own: true }));
  const watch = (id, after = 0, signal = new AbortController().signal) => queue.watch(id, after, signal);
  return { queue, started, submit, watch, events: (id) => eventsOf(queue, id) };
}

const pass = (seconds = 0) => vi.advanceTimersByTimeAsync(seconds * 1000);

test("a run lapses 30 s after its last watcher leaves, and not while one remains", async () => {
  const { started, submit, watch, events } = setUp();
  const id = await submit();
  const [first, second] = [new AbortController(), new AbortController()];
  await pass(29);
  await watch(id, 0, first.signal);
  await watch(id, 0, second.signal);
  first.abort();
  await pass(100);
  second.abort();
  await pass(30);
  expect(started[0].signal.aborted).toBe(false);
  await pass(1);
  expect((await events(id)).at(-1).result.message).toMatch(/nobody watched it for 30 seconds/);
});

test("a waiting run that nobody watches lapses without starting", async () => {
  const { started, submit, watch, events } = setUp();
  await watch(await submit());
  const id = await submit();
  await pass(30);
  started[0].end();
  await pass();
  expect(started).toHaveLength(1);
  expect(await events(id)).toMatchObject([{ type: "queued" }, { result: { status: "cancelled" } }]);
});

test("time in which the server was suspended does not count toward a lapse", async () => {
  const { queue, submit } = setUp();
  const id = await submit();
  const now = performance.now.bind(performance);
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now() + 600_000);
  await pass(28);
  expect(await queue.resultOf(id)).toBe("running");
  await pass(2);
  expect(await queue.resultOf(id)).toMatchObject({ status: "cancelled" });
  clock.mockRestore();
});

test("a stopped run that goes on is a stall, which is logged once and ends by itself", async () => {
  const { queue, submit } = setUp();
  const errors = logged("error");
  await queue.detach(await submit("deaf"));
  await pass(4);
  expect(queue.stall).toBeUndefined();
  await pass(15);
  expect(queue.stall).toContain("held up");
  await pass(2);
  expect(queue.stall).toBeUndefined();
  expect(errors()).toMatchObject([[{ holder: expect.stringContaining("was stopped") }, expect.any(String)]]);
});

test("a reveal lapses too, however many watch it, unless its own id is watched", async () => {
  const { queue, watch } = setUp();
  const { id, watchId } = await queue.submitNext(request(""), { address: "a" }, "room");
  await watch(watchId);
  await pass(31);
  expect(await queue.resultOf(id)).toMatchObject({ status: "cancelled" });
});

test("a run replays for 10 minutes after its end, and then its stalled watchers are let go", async () => {
  const { started, submit, watch, events } = setUp();
  const id = await submit();
  const stalled = await watch(id);
  await pass(120);
  started[0].end();
  await pass(599);
  expect(await events(id)).toMatchObject([{ type: "done", result: { status: "ok" } }]);
  expect(stalled.forgotten.aborted).toBe(false);
  await pass(1);
  expect(await watch(id)).toBeUndefined();
  expect(stalled.forgotten.aborted).toBe(true);
});

test("the estimate follows how long runs have taken here", async () => {
  const { started, submit, watch, events } = setUp();
  await watch(await submit());
  await pass(20);
  started[0].end();
  await pass();
  await watch(await submit());
  await pass(5);
  const ids = [await submit(), await submit()];
  await pass(30);
  expect(await Promise.all(ids.map(async (id) => (await events(id))[0].seconds))).toEqual([15, 35]);
});

test("in any history one run is under way at most, none is left waiting, and each id gets one done, last", async () => {
  const action = fc.constantFrom("submit", "submit", "submit", "reveal", "detach", "end", "wait");
  const steps = fc.array(fc.tuple(action, fc.nat()), { maxLength: 40, size: "max" });
  const property = fc.asyncProperty(steps, async (steps) => {
    const { queue, started, events } = setUp();
    const ids = [];
    for (const [action, number] of steps) {
      const caller = { address: `${number % 2}`, browser: `${number % 5}` };
      const asked = request(`${number % 7}`, { preset: number % 3 ? "quick" : "thorough" });
      const accept = (id) => id && ids.push(id);
      if (action === "submit") await queue.submit(asked, caller).then(accept, () => {});
      if (action === "reveal")
        await queue.submitNext(asked, caller, `room ${number % 3}`).then(
          ({ id }) => accept(id),
          () => {},
        );
      if (action === "detach") await queue.detach(ids[number % ids.length] ?? "none");
      if (action === "end") started.at(-1)?.end();
      await pass(action === "wait" ? 12 : 0);
      const { running, waiting } = await queue.statistics();
      expect(running).toBe(Math.min(1, running + waiting));
    }
    // Once all have lapsed, nothing is left of them.
    await pass(62);
    expect([[...queue.records.keys()], queue.timers.size, queue.waiting.jobs]).toEqual([["board:"], 0, []]);
    ids.push(await queue.submit(request("under way")), await queue.submit(request("waiting")));
    await queue.close();

    await expect(queue.submit(request(""))).rejects.toThrow("shutting down");
    for (const id of ids) {
      const all = await events(id);
      expect(all.findIndex(({ type }) => type === "done")).toBe(all.length - 1);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});

test("a shutdown goes on at the limit of a step that never ends, and after one that fails", async () => {
  const done = vi.fn();
  void shutdownStep("a stuck run", 10, () => new Promise(() => {})).then(done);
  await pass(9);
  expect(done).not.toHaveBeenCalled();
  await pass(1);
  expect(done).toHaveBeenCalled();
  await expect(shutdownStep("a fault", 10, () => Promise.reject(new Error()))).resolves.toBeUndefined();
});

test("a wait is forecast from first answers, and from whole runs only where they are patient", async () => {
  const { queue, started, submit, watch, events } = setUp();
  for (const [seconds, processes, patient] of [
    [2, 0, false],
    [11, 8, false],
    [20, 15, true],
  ]) {
    await watch(await queue.submit(request("", { patient })));
    goingOn({ processes }).forEach(started.at(-1).emit);
    await pass(seconds);
    started.at(-1).end();
    await pass();
  }
  const waitBehind = async (patient) => {
    const ahead = await queue.submit(request("", { patient }));
    const id = await submit();
    for (const each of [id, ahead]) await queue.detach(each);
    await pass();
    return (await events(id))[0].seconds;
  };
  expect([await waitBehind(false), await waitBehind(true)]).toEqual([2, 20]);
});
