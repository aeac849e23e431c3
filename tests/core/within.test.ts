import { getEventListeners } from "node:events";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { WaitTimeout, within } from "../../sandbox-server/within";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A task that never ends, whatever its signal says. */
function waitForEver(signal) {
  const seen = {};
  within("the compiler", 5, signal, (own) => new Promise(() => (seen.signal = own))).catch(
    (error) => (seen.error = error),
  );
  return seen;
}

test("a wait ends at its limit, with its name, and tells its task", async () => {
  const seen = waitForEver(new AbortController().signal);
  await vi.advanceTimersByTimeAsync(4999);
  expect(seen.error).toBeUndefined();
  await vi.advanceTimersByTimeAsync(1);
  expect(seen.error).toBeInstanceOf(WaitTimeout);
  expect(seen.error.message).toContain("5 s for the compiler");
  expect(seen.signal.reason).toBe(seen.error);
});

test("a wait ends with its signal, and does not begin after it", async () => {
  const stop = new AbortController();
  const first = waitForEver(stop.signal);
  stop.abort("stopped");
  const second = waitForEver(stop.signal);
  await vi.advanceTimersByTimeAsync(0);
  expect([first.error, first.signal.aborted, second]).toEqual(["stopped", true, { error: "stopped" }]);
});

test("a wait that has ended leaves no timer and no listener", async () => {
  const { signal } = new AbortController();
  expect(await within("a sum", 5, signal, async () => 3)).toBe(3);
  await expect(within("a sum", 5, signal, () => Promise.reject(new Error("no")))).rejects.toThrow("no");
  expect([vi.getTimerCount(), getEventListeners(signal, "abort")]).toEqual([0, []]);
});
