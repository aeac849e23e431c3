import { describe, expect, test } from "vitest";
import { hang, type ScriptedProcess } from "./scripted-process";
import { pass, scriptedSlot, settled, stopAt } from "./scripted-slot";

describe("a compiler", () => {
  /** Misbehaves at these of all the questions that any compiler is asked, counted from 1. */
  const at = (questions: number[], misbehave: (process: ScriptedProcess) => void) => {
    let count = 0;
    return (process: ScriptedProcess) => (questions.includes(++count) ? misbehave(process) : process.reply());
  };
  const crash = (process: ScriptedProcess) => process.exit({ signal: "SIGSEGV" });
  const lives = ({ launcher }) => launcher.named("compiler").map(({ alive }) => alive);

  test("that hangs is stopped and replaced, and the source is not tried again", async () => {
    const slot = scriptedSlot({ compile: at([2], hang) });
    await slot.run("main");
    const message = "The Fake compiler did not finish within 30 s.";
    expect((await slot.run("main")).result).toMatchObject({ status: "limit", limit: "time", message });
    expect(lives(slot)).toEqual([false]);
    expect((await slot.run("main")).result.status).toBe("ok");
  });

  test("that is old and dies is replaced without a word", async () => {
    const slot = scriptedSlot({ compile: at([2], crash) });
    await slot.run("main");
    expect((await slot.run("main")).result.status).toBe("ok");
    expect(lives(slot)).toEqual([false, true]);
  });

  test("that is fresh and dies is reported", async () => {
    const slot = scriptedSlot({ compile: crash });
    const message = "The Fake compiler died while it read this source. The runtime crashed (SIGSEGV).";
    expect((await slot.run("main")).result).toMatchObject({ status: "failed", message });
    expect(lives(slot)).toEqual([false]);
  });

  test.each([
    [900, [true]],
    [5000, [false, true]],
  ])("that needs %i ms for a stopped run leaves compilers alive: %j", async (milliseconds, expected) => {
    const slot = scriptedSlot({ compile: at([1], (process) => process.after(milliseconds, process.reply)) });
    expect((await slot.run("main", { signal: stopAt(100) })).result.status).toBe("cancelled");
    expect(await settled(slot.check())).toEqual([]);
    expect(lives(slot)).toEqual(expected);
  });

  test.each([
    [8000, [true]],
    [20_000, [false, true]],
  ])(
    "that needs %i ms for an editor that has left leaves compilers alive: %j",
    async (milliseconds, expected) => {
      const slot = scriptedSlot({
        compile: at([1], (process) => process.after(milliseconds, process.reply)),
      });
      await expect(settled(slot.check(stopAt(100)))).rejects.toThrow("aborted");
      expect(await settled(slot.check())).toEqual([]);
      expect(lives(slot)).toEqual(expected);
    },
  );

  test("that is starting ends with the sandbox, and none starts after it", async () => {
    const slot = scriptedSlot({ start: hang });
    const checked = expect(slot.check()).rejects.toThrow("The sandbox has been closed.");
    await pass(100);
    await settled(Promise.all([slot.slot.close(), checked]));
    await expect(settled(slot.check())).rejects.toThrow("The sandbox has been closed.");
    expect([lives(slot), performance.now()]).toEqual([[false], 100]);
  });
});
