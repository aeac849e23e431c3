import { expect, onTestFinished, test } from "vitest";
import { defaultLimits } from "../../sandbox-server/limits";
import { createSandbox } from "../../sandbox-server/sandbox";
import type { RunRequest } from "../../src/core/request";
import { javaBenchmark, javaProgram } from "../support/java";
import { slowToCheck } from "../support/slow-to-check";
import { never } from "../support/signal";
import { jvms } from "./processes";

/** It is warm, so that no limit on a run must leave time for a cold compiler. */
async function sandboxWith(limits) {
  const sandbox = await createSandbox({ limits: { ...defaultLimits, ...limits }, isolation: "jail" });
  onTestFinished(() => sandbox.close());
  await sandbox.check(javaBenchmark("@Benchmark public void f() {}"), never);
  return (request: RunRequest) => sandbox.run(request, { signal: never, emit() {} });
}

test("an endless program is stopped, and what it printed is kept", async () => {
  const run = await sandboxWith({ quickSeconds: 2 });
  const result = await run(javaProgram(`System.out.print("before"); while (true) {}`));
  expect(result).toMatchObject({ status: "limit", limit: "time", output: "before" });
  expect(result.message).toContain("2 s");
  expect(jvms("harness.jar")).toEqual([]);
});

test("an endless case is stopped in time for the other to finish", async () => {
  const run = await sandboxWith({ longSeconds: 6 });
  const schedule = `@Fork(1) @Warmup(iterations = 0)
    @Measurement(iterations = 1, time = 400, timeUnit = TimeUnit.MILLISECONDS)`;
  const result = await run(
    javaBenchmark(
      `@Benchmark ${schedule} public void endless() { while (true) {} } @Benchmark ${schedule} public void fine() {}`,
      { preset: "as-written" },
    ),
  );
  expect(result).toMatchObject({ status: "limit", limit: "time" });
  expect(result.cases).toMatchObject([{ status: "limit", mean: null }, { status: "ok" }]);
});

test("a compiler that hangs is stopped", async () => {
  const run = await sandboxWith({ compileSeconds: 8 });
  const result = await run(slowToCheck.java);
  expect(result).toMatchObject({ status: "limit", limit: "time" });
  expect(result.message).toContain("compiler did not finish within 8 s");
  await expect.poll(() => jvms("compiler.jar")).toEqual([]);
});
