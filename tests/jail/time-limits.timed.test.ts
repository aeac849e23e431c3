import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { defaultLimits } from "../../sandbox-server/limits";
import { createSandbox, type Sandbox } from "../../sandbox-server/sandbox";
import type { RunRequest } from "../../src/core/request";
import { javaBenchmark, javaProgram } from "../support/java";
import { slowToCheck } from "../support/slow-to-check";
import { never } from "../support/signal";
import { jvms } from "./processes";

/** Each test lowers a limit of the warm sandbox, so that no limit must leave time for a cold compiler. */
const limits = { ...defaultLimits };
let sandbox: Sandbox;
const run = (request: RunRequest) => sandbox.run(request, { signal: never, emit() {} });

beforeAll(async () => {
  sandbox = await createSandbox({ limits, isolation: "jail" });
  await run(javaBenchmark("@Benchmark public void f() {}"));
});
beforeEach(() => void Object.assign(limits, defaultLimits));
afterAll(() => sandbox?.close());

test("an endless program is stopped, and what it printed is kept", async () => {
  Object.assign(limits, { quickSeconds: 2 });
  const result = await run(javaProgram(`System.out.print("before"); while (true) {}`));
  expect(result).toMatchObject({ status: "limit", limit: "time", output: "before" });
  expect(result.message).toContain("2 s");
  expect(jvms("harness.jar")).toEqual([]);
});

test("an endless case is stopped in time for the other to finish", async () => {
  Object.assign(limits, { longSeconds: 6 });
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
  Object.assign(limits, { compileSeconds: 1 });
  const result = await run(slowToCheck.java);
  expect(result).toMatchObject({ status: "limit", limit: "time" });
  expect(result.message).toContain("compiler did not finish within 1 s");
  await expect.poll(() => jvms("compiler.jar")).toEqual([]);
});
