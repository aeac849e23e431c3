import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { EventBatcher } from "../../sandbox-server/queue/event-batcher";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const sample = (index) => ({ type: "sample", index });

test("400 samples in a second travel in about 40 batches, in order, and nothing else waits", () => {
  const batches = [];
  const batcher = new EventBatcher((events) => batches.push(events));
  const events = [...Array.from({ length: 400 }, (_, index) => sample(index)), { type: "launch-ended" }];
  for (const event of events) {
    vi.advanceTimersByTime(2.5);
    batcher.add(event);
  }
  expect(batches.flat()).toEqual(events);
  expect(batches.length).toBeLessThan(45);
});

test("a sample that comes alone goes at once, and none is left behind at the end", () => {
  const sent = [];
  const batcher = new EventBatcher((events) => sent.push(...events));
  for (const index of [0, 1]) {
    vi.advanceTimersByTime(25);
    batcher.add(sample(index));
    expect(sent).toHaveLength(index + 1);
  }
  batcher.add(sample(2));
  batcher.end();
  expect([sent.length, vi.getTimerCount()]).toEqual([3, 0]);
});
