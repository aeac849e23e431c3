import { expect, onTestFinished, test, vi } from "vitest";
import { interruptSignal } from "../../sandbox-server/cli/interrupt";

test.each([
  ["SIGINT", "SIGINT", 5, false],
  ["SIGINT", "SIGINT", 600, true],
  ["SIGTERM", "SIGTERM", 600, true],
  ["SIGINT", "SIGTERM", 5, true],
])("%s and then %s after %i ms ends the process at once: %j", (first, second, milliseconds, exits) => {
  onTestFinished(() => void vi.restoreAllMocks());
  const handlers = {};
  vi.spyOn(process, "on").mockImplementation((name, handler) => ((handlers[name] = handler), process));
  const exit = vi.spyOn(process, "exit").mockImplementation(() => undefined as never);
  const now = vi.spyOn(performance, "now").mockReturnValue(0);
  const signal = interruptSignal();
  handlers[first](first);
  expect([signal.aborted, exit.mock.calls]).toEqual([true, []]);
  now.mockReturnValue(milliseconds);
  handlers[second](second);
  expect(exit.mock.calls).toEqual(exits ? [[1]] : []);
});
