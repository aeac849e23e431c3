import { expect, onTestFinished, test, vi } from "vitest";
import { Cpu } from "../../sandbox-server/runner/cpu";
import { schedule, stage } from "../../src/core/schedules";
import { pass, scriptedSlot, settled } from "./scripted-slot";

test.each([0, 0.5])("a load of %d cores is not raised by work that the run waited for", async (cores) => {
  let betweenTurns = 0;
  vi.spyOn(process, "cpuUsage").mockReturnValue({ user: 0, system: 0 });
  vi.spyOn(Cpu.prototype, "busyMilliseconds").mockImplementation(
    () => performance.now() * cores + betweenTurns,
  );
  onTestFinished(() => void vi.restoreAllMocks());
  const { begin, locks } = scriptedSlot({
    traits: { written: schedule(1, stage(0, 0, 100), stage(10, 10, 100)) },
    start: (process) => Object.assign(process, { cpuMilliseconds: () => 0 }).greet(),
  });
  const run = begin("a", { preset: "as-written" });
  await pass(500);
  const release = await settled(locks.turn.takeElsewhere());
  await pass(600);
  betweenTurns = 600;
  release();
  expect((await settled(run)).result.cases[0].otherLoad).toBe(cores);
});
