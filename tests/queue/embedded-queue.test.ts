import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { defaultQueueSettings, EmbeddedQueue } from "../../sandbox-server/queue/embedded-queue";
import { initialRunState } from "../../src/core/reducer";

// Minutes pass here on a fake clock, with runs that end when told to. tests/http has the real thing.
beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function setUp(settings = {}) {
  const started = [];
  const execute = (request, { signal, emit }) =>
    new Promise((resolve, reject) => {
      const end = (status = "ok") => {
        const result = { ...initialRunState.result, status };
        emit({ type: "done", result });
        resolve(result);
      };
      signal.addEventListener("abort", () => end("cancelled"));
      started.push({ name: request.source, emit, end, reject, signal });
    });
  const queue = new EmbeddedQueue(execute, { ...defaultQueueSettings, ...settings });
  const submit = (source = "") => queue.submit({ language: "java", source });
  const watch = (id, after = 0, signal = new AbortController().signal) => queue.watch(id, after, signal);
  const events = async (id, after = 0) => {
    const all = [];
    for await (const { json } of (await watch(id, after)).events) all.push(JSON.parse(json.toString()));
    return all;
  };
  return { queue, started, submit, watch, events };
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
  await pass(29);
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

test("the oldest finished runs go first when they outgrow their room", async () => {
  const { started, submit, watch } = setUp({ keepBytes: 250_000 });
  const ids = [];
  for (let index = 0; index < 4; index++) {
    ids.push(await submit());
    started[index].emit({ type: "output", text: "x".repeat(100_000) });
    started[index].end();
    await pass();
  }
  expect(await Promise.all(ids.map(async (id) => Boolean(await watch(id))))).toEqual([
    false,
    false,
    true,
    true,
  ]);
});

test("a watcher that names an event from the future still gets done", async () => {
  const { started, submit, events } = setUp();
  const seen = events(await submit(), 1000);
  await pass();
  started[0].end();
  expect(await seen).toMatchObject([{ type: "done" }]);
});

test("a runner that throws ends its run as the server's fault, and the next run starts", async () => {
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  const { started, submit, events } = setUp();
  const id = await submit();
  await submit("next");
  started[0].reject(new Error("/a/secret/path"));
  await pass();
  log.mockRestore();
  const [{ result }] = await events(id);
  expect(result).toMatchObject({ status: "failed", fault: "server" });
  expect(result.message).not.toContain("secret");
  expect(started[1].name).toBe("next");
});

test("in any history runs start in order, positions only fall, and done comes last and once", async () => {
  const step = fc.tuple(fc.constantFrom("submit", "submit", "detach", "end", "wait"), fc.nat());
  const property = fc.asyncProperty(fc.array(step, { maxLength: 40, size: "max" }), async (steps) => {
    const { queue, started, submit, events } = setUp({ capacity: 5 });
    const ids = [];
    for (const [action, number] of steps) {
      const id = action === "submit" && (await submit(String(ids.length)));
      if (id) ids.push(id);
      if (action === "detach") await queue.detach(ids[number % ids.length] ?? "none");
      if (action === "end") started.at(-1)?.end();
      await pass(action === "wait" ? 12 : 0);
    }
    await queue.close();

    expect(await submit()).toBeUndefined();
    const order = started.map(({ name }) => Number(name));
    expect(order).toEqual([...new Set(order)].sort((a, b) => a - b));
    for (const id of ids) {
      const all = await events(id);
      expect(all.findIndex(({ type }) => type === "done")).toBe(all.length - 1);
      const positions = all.slice(0, -1).map(({ position }) => position);
      expect(positions).toEqual([...new Set(positions)].sort((a, b) => b - a));
      expect(positions.every((position) => position >= 1 && position <= 5)).toBe(true);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});
