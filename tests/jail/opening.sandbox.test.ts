import { setImmediate as tick } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { totalMemoryBytes } from "../../sandbox-server/jail/memory-budget";
import { defaultLimits as limits } from "../../sandbox-server/limits";
import { allowedCores } from "../../sandbox-server/runner/cores";
import { createSandbox } from "../../sandbox-server/sandbox";

vi.mock("../../sandbox-server/jail/memory-budget", { spy: true });

test("a caller who leaves during the trial jail is not told that the jail is broken", async () => {
  const reason = new Error("left");
  await expect(createSandbox({ limits, isolation: "jail" }, AbortSignal.abort(reason))).rejects.toBe(reason);
});

test("many slots warm up under one signal without a warning from Node", async () => {
  vi.mocked(totalMemoryBytes).mockReturnValueOnce(2 ** 35);
  const slots = Array.from({ length: 11 }, allowedCores);
  const sandbox = await createSandbox({ limits, isolation: "jail", slots });
  const warned = vi.fn();
  process.on("warning", warned);
  onTestFinished(() => void process.off("warning", warned));

  const leaving = new AbortController();
  const warming = sandbox.warm("jdk-25", leaving.signal);
  leaving.abort(new Error("left"));
  await expect(warming).rejects.toThrow("left");
  await sandbox.close();
  await tick();
  expect(warned).not.toHaveBeenCalled();
});
