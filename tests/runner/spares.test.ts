import { describe, expect, test } from "vitest";
import { never } from "../support/signal";
import { inHarness } from "./scripted-process";
import { pass, scriptedSlot } from "./scripted-slot";

describe("a spare", () => {
  test("serves one launch, and is replaced after the run", async () => {
    const { run, warm, launcher } = scriptedSlot();
    await warm();
    const [spare] = launcher.named("harness");
    expect(spare.frozen).toBe(true);
    expect((await run("a b")).left).toEqual([]);
    expect(spare.name).toBe("a");
    await pass(100);
    expect(launcher.named("harness")).toMatchObject([{ alive: true, frozen: true }]);
  });

  test("that has died is passed over", async () => {
    const { run, warm, launcher } = scriptedSlot();
    await warm();
    launcher.named("harness")[0].exit({ code: 1 });
    expect((await run("a")).result.status).toBe("ok");
  });

  test("that gave way to a run is replaced after it", async () => {
    const { run, warm, launcher } = scriptedSlot();
    await warm();
    launcher.named("harness")[0].exit({ memoryKill: "shared" });
    await run("error");
    await pass(100);
    expect(launcher.named("harness").map(({ alive }) => alive)).toEqual([false, true]);
  });

  test.each([
    ["is still starting is waited for", (process) => process.after(500, process.greet), "a"],
    ["does no work is passed over, and then ended", (process) => process.use(0), "harness"],
  ])("that %s", async (_what, start, name) => {
    const starts = [start];
    const { slot, run, launcher } = scriptedSlot({
      limits: { quickSeconds: 10 },
      start: inHarness((process) => (starts.shift() ?? process.greet)(process)),
    });
    slot.warm("jdk-25", never).catch(() => {});
    await pass(100);
    expect((await run("a")).result.status).toBe("ok");
    await pass(3000);
    expect(launcher.processes[1]).toMatchObject({ name, alive: false });
  });
});
