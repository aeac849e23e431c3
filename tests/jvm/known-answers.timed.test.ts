import { beforeAll, expect, test } from "vitest";
import type { Case } from "../../src/core/result";
import { javaBenchmark } from "../support/java";
import { useSandbox } from "../support/sandbox";

// These judge the harness, not the machine's speed: each is a ratio within one run, or a count.
const { run } = useSandbox();
let cases: Record<string, Case>;
// Other work on the machine only ever adds time, and of many short iterations some escape it.
const time = (name: string) => Math.min(...cases[name]!.samples);

beforeAll(async () => {
  const { result } = await run(
    javaBenchmark(
      `long seed = 42; byte[] garbage;
       static long mix(long x, int rounds) { for (int i = 0; i < rounds; i++) x = (x ^ (x >>> 31)) * 0x9E3779B97F4A7C15L; return x; }
       @Setup(Level.Iteration) public void litter() { garbage = new byte[1 << 20]; }
       @Benchmark public void empty() {}
       @Benchmark public long once() { return mix(seed, 500); }
       @Benchmark public long fourTimes() { return mix(seed, 2000); }
       @Benchmark @OperationsPerInvocation(4) public long perQuarter() { return mix(seed, 2000); }
       @Benchmark public void consumed(Blackhole blackhole) { blackhole.consume(mix(seed, 500)); }
       @Benchmark public byte[] allocates() { Blackhole.consumeCPU(500_000); return new byte[1000]; }`,
      { preset: "quick" },
    ),
  );
  expect(result.status, result.message).toBe("ok");
  cases = Object.fromEntries(result.cases.map((item) => [item.name, item]));
});

test("four times the work measures about four times as long", () => {
  expect(time("fourTimes") / time("once")).toBeGreaterThan(3.2);
  expect(time("fourTimes") / time("once")).toBeLessThan(5);
});

test("@OperationsPerInvocation divides the time", () => {
  expect(time("perQuarter") / time("once")).toBeCloseTo(1, 0);
});

test("work that is returned or consumed is not optimised away", () => {
  expect(time("once")).toBeGreaterThan(100 * time("empty"));
  expect(time("consumed")).toBeGreaterThan(100 * time("empty"));
});

test("allocated bytes are exact, for a slow method too, and leave out the iteration's fixtures", () => {
  expect(cases.once?.allocatedBytes).toBe(0);
  expect(cases.allocates?.allocatedBytes).toBe(1016);
});
