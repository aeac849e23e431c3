import { describe, expect, test } from "vitest";
import { descendantsOf, readProc, signalAll } from "../../sandbox-server/jail/process-tree";
import { CompilerBusy } from "../../sandbox-server/runner/compiler-host";
import { isSuspended } from "../../sandbox-server/runner/process-state";
import { javaProgram } from "../support/java";
import { useSandbox } from "../support/sandbox";
import { never } from "../support/signal";
import { slowToCheck } from "../support/slow-to-check";

const context = useSandbox({ compileSeconds: 600, quickSeconds: 600 });
const innocent = {
  csharp: { language: "csharp", source: 'Console.Write("hi");' },
  java: javaProgram('System.out.print("hi");'),
} as const;

/** Asks as the page does: again, for as long as the answer is "busy". */
async function check(request, signal = never) {
  for (;;) {
    try {
      return await context.sandbox.check(request, signal);
    } catch (error) {
      if (!(error instanceof CompilerBusy)) throw error;
    }
  }
}

/** Starts a run, and gives it once it has printed. */
function untilItPrints(request) {
  const stop = new AbortController();
  return new Promise<{ stop: AbortController; run: ReturnType<typeof context.run> }>((resolve) => {
    const onEvent = ({ type }) => type === "output" && resolve({ stop, run });
    const run = context.run(request, { signal: stop.signal, onEvent });
  });
}

describe.each(["csharp", "java"] as const)("in %s", (language) => {
  test("a check and a run are answered while a slow check still goes on", async () => {
    const leave = new AbortController();
    const slow = check(slowToCheck[language], leave.signal).catch(({ message }) => message);
    await check(innocent[language]);
    expect(await check(innocent[language])).toEqual([]);
    expect((await context.run(innocent[language])).result.output).toBe("hi");
    leave.abort(new Error("still going on"));
    expect(await slow).toBe("still going on");
  });
});

test("a check is answered while a program sleeps", async () => {
  const { stop, run } = await untilItPrints(
    javaProgram('System.out.print("asleep"); Thread.sleep(600_000);'),
  );
  expect(await check(innocent.csharp)).toEqual([]);
  stop.abort();
  expect((await run).result.status).toBe("cancelled");
});

test("a program that is stopped from outside, with its jail, is resumed", async () => {
  const { stop, run } = await untilItPrints({
    language: "csharp",
    source: 'Console.Write("a"); Thread.Sleep(-1);',
  });
  const jail = descendantsOf(process.pid).filter((pid) => readProc(`${pid}/cmdline`).includes("Engine.dll"));
  expect(jail).toHaveLength(3);
  signalAll(jail, "SIGSTOP");
  await expect.poll(() => jail.filter(isSuspended)).toEqual([]);
  stop.abort();
  expect((await run).result.status).toBe("cancelled");
});
