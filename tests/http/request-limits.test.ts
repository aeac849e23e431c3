import { expect, onTestFinished, test, vi } from "vitest";
import {
  ConcurrencyLimit,
  RateLimit,
  RunRateLimit,
  SaveRateLimit,
  SAVES_PER_MINUTE,
} from "../../sandbox-server/admission/request-limits";
import { defaultLimits } from "../../sandbox-server/limits";
import { never } from "../support/signal";

/** How many of these attempts are not refused with 429. */
async function accepted(times: number, attempt: (index: number) => Promise<void>): Promise<number> {
  let refused = 0;
  for (let index = 0; index < times; index++)
    await attempt(index).catch(({ statusCode }) => (refused += Number(statusCode === 429)));
  return times - refused;
}

test("a browser that floods does not shut out its class, nor an address the other addresses", async () => {
  const saves = new SaveRateLimit();
  const save = (address, browser) => saves.countBytes({ address, browser }, 1000);
  expect(await accepted(1500, () => save("school", "flood"))).toBe(SAVES_PER_MINUTE.browser);
  expect(await accepted(900, (index) => save("school", `student ${index % 300}`))).toBe(900);
  expect(await accepted(3500, (index) => save("script", `fake ${index}`))).toBe(SAVES_PER_MINUTE.address);
  expect(await accepted(1, () => save("school", "late"))).toBe(1);
});

test("a large save counts several times, unless it is refused", async () => {
  const saves = new SaveRateLimit();
  const save = (bytes) => saves.countBytes({ address: "home", browser: "mine" }, bytes);
  expect(await accepted(2, () => save(4 * 2 ** 20))).toBe(1);
  expect(await accepted(10, () => save(1000))).toBe(SAVES_PER_MINUTE.browser - 16);
});

test("callers that name no browser share half of their address's runs", async () => {
  const runs = new RunRateLimit({ ...defaultLimits, runsPerMinutePerAddress: 10 });
  expect(await accepted(20, () => runs.count({ address: "school" }))).toBe(5);
  expect(await accepted(20, () => runs.count({ address: "school", browser: "named" }))).toBe(5);
});

test("a sender's minute starts with its own first request", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const limit = new RateLimit(1, "Too many.");
  await limit.count("early");
  vi.advanceTimersByTime(59_000);
  await limit.count("late");
  vi.advanceTimersByTime(1000);
  await limit.count("early");
  await expect(limit.count("late")).rejects.toMatchObject({ retryAfterSeconds: 59 });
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
