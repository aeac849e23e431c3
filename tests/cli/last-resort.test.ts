import { expect, onTestFinished, test, vi } from "vitest";
import { exitSoonAfter } from "../../sandbox-server/cli/serving/last-resort";
import { log } from "../../sandbox-server/log";

test("a shutdown that does not end is cut short, and the log says so", () => {
  vi.useFakeTimers();
  const [exit, , logged] = [vi.spyOn(process, "exit"), vi.spyOn(process, "once"), vi.spyOn(log, "error")].map(
    (spy) => spy.mockImplementation(() => {}),
  );
  onTestFinished(() => void vi.restoreAllMocks());
  const interrupt = new AbortController();
  exitSoonAfter(interrupt.signal);
  vi.advanceTimersByTime(60_000);
  expect(exit).not.toHaveBeenCalled();
  interrupt.abort();
  vi.advanceTimersByTime(8000);
  expect(exit).toHaveBeenCalledWith(1);
  expect(logged).toHaveBeenCalledWith(expect.stringContaining("cut short"));
});
