import { setMaxListeners } from "node:events";
import { expect, onTestFinished, test, vi } from "vitest";
import {
  ConcurrencyLimit,
  RateLimit,
  RunRateLimit,
  SaveRateLimit,
  SAVES_PER_MINUTE,
} from "../../sandbox-server/admission/request-limits";
import { Seats } from "../../sandbox-server/admission/seats";
import { defaultLimits } from "../../sandbox-server/limits";

const never = new AbortController().signal;
setMaxListeners(0, never);

/** How many of these attempts are not refused with 429. */
async function accepted(times: number, attempt: (index: number) => Promise<void>): Promise<number> {
  let refused = 0;
  for (let index = 0; index < times; index++)
    await attempt(index).catch(({ statusCode }) => (refused += Number(statusCode === 429)));
  return times - refused;
}

test("a browser that floods does not shut out its class, nor an address the other addresses", async () => {
  const saves = new SaveRateLimit(defaultLimits);
  const save = (address, browser) => saves.takeBytes({ address, browser }, 1000);
  expect(await accepted(1500, () => save("school", "flood"))).toBe(SAVES_PER_MINUTE.browser);
  expect(await accepted(900, (index) => save("school", `student ${index % 300}`))).toBe(900);
  expect(await accepted(3500, (index) => save("script", `fake ${index}`))).toBe(
    defaultLimits.savesPerMinutePerAddress,
  );
  expect(await accepted(1, () => save("school", "late"))).toBe(1);
});

test("a large save counts several times, unless it is refused", async () => {
  const saves = new SaveRateLimit(defaultLimits);
  const save = (bytes) => saves.takeBytes({ address: "home", browser: "mine" }, bytes);
  expect(await accepted(2, () => save(4 * 2 ** 20))).toBe(1);
  expect(await accepted(10, () => save(1000))).toBe(SAVES_PER_MINUTE.browser - 16);
});

test("callers that name no browser share half of their address's runs", async () => {
  const runs = new RunRateLimit({ ...defaultLimits, runsPerMinutePerAddress: 10 });
  expect(await accepted(20, () => runs.take({ address: "school" }))).toBe(5);
  expect(await accepted(20, () => runs.take({ address: "school", browser: "named" }))).toBe(5);
});

test("a sender's minute starts with its own first request", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const limit = new RateLimit(1, "Too many.");
  await limit.take("early");
  vi.advanceTimersByTime(59_000);
  await limit.take("late");
  vi.advanceTimersByTime(1000);
  await limit.take("early");
  await expect(limit.take("late")).rejects.toMatchObject({ retryAfterSeconds: 59 });
});

test("open requests are bounded for each address and in all, until their signals abort", () => {
  const limit = new ConcurrencyLimit({ inAll: 2, perAddress: 1 }, "Full.");
  const first = new AbortController();
  limit.take(first.signal, "a");
  expect(() => limit.take(never, "a")).toThrow("Full.");
  limit.take(never, "b");
  expect(() => limit.take(never, "c")).toThrow("Full.");
  first.abort();
  limit.take(never, "a");
  expect(limit.taken).toBe(2);
});

test("a task that is refused gives its points back, but not to a later minute", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const limit = new RateLimit(1, "Too many.");
  const refuse = () => Promise.reject(new Error("Full."));
  for (let count = 0; count < 3; count++) await expect(limit.spend("a", refuse)).rejects.toThrow("Full.");
  const refund = await limit.take("a");
  vi.advanceTimersByTime(60_000);
  await limit.take("a");
  refund();
  await expect(limit.take("a")).rejects.toThrow("Too many.");
});

test("an instructor gets a screen and a watcher's seat when all are taken, and a pretender does not", () => {
  const seats = new Seats({ screensPerAddress: 1, watchersPerAddress: 1 }, 100);
  seats.takeScreen(never, "hall");
  seats.takeWatcher(never, "hall");
  expect(() => seats.takeScreen(never, "hall")).toThrow("Too many screens");
  seats.takeScreen(never, "hall", "host key");
  seats.takeWatcher(never, "hall", "host key");
  expect(() => seats.takeWatcher(never, "hall", "made up")).toThrow("Too many people");
});

test("streams leave some connections free, and one instructor leaves seats for another", async () => {
  const seats = new Seats({ screensPerAddress: 1000, watchersPerAddress: 1000 }, 100);
  const screens = await accepted(100, async () => seats.takeScreen(never, "hall"));
  const watchers = await accepted(100, async () => seats.takeWatcher(never, "hall"));
  const asHost = (key) => accepted(100, async () => seats.takeScreen(never, "hall", key));
  const reserved = [await asHost("greedy"), await asHost("second"), await asHost("third")];
  expect([screens, watchers, reserved]).toEqual([30, 50, [5, 4, 1]]);
});
