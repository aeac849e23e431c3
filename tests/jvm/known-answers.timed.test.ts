import { beforeAll, expect, test } from "vitest";
import type { Case } from "../../src/core/result";
import { javaBenchmark } from "../support/java";
import { useSandbox } from "../support/sandbox";

// These judge the harness, not the machine's speed: each is a ratio within one run, a count or a sleep.
const { run } = useSandbox();
let cases: Record<string, Case>;
const time = (name: string) => cases[name]!.mean!;
const within15Percent = (ratio: number) => expect(Math.abs(ratio - 1)).toBeLessThan(0.15);

beforeAll(async () => {
  const { result } = await run(
    javaBenchmark(
      `long seed = 42; byte[] garbage;
       static long mix(long x, int rounds) { for (int i = 0; i < rounds; i++) x = (x ^ (x >>> 31)) * 0x9E3779B97F4A7C15L; return x; }
       @Setup(Level.Iteration) public void litter() { garbage = new byte[1 << 20]; }
       @Benchmark public void empty() {}
       @Benchmark public long once() { return mix(seed, 5000); }
       @Benchmark public long fourTimes() { return mix(seed, 20_000); }
       @Benchmark @OperationsPerInvocation(4) public long perQuarter() { return mix(seed, 20_000); }
       @Benchmark public void consumed(Blackhole blackhole) { blackhole.consume(mix(seed, 5000)); }
       @Benchmark public byte[] allocates() { Blackhole.consumeCPU(500_000); return new byte[1000]; }`,
      { preset: "quick" },
    ),
  );
  expect(result.status, result.message).toBe("ok");
  cases = Object.fromEntries(result.cases.map((item) => [item.name, item]));
});

test("four times the work measures about four times as long", () => {
  within15Percent(time("fourTimes") / time("once") / 4);
});

test("@OperationsPerInvocation divides the time", () => {
  within15Percent(time("perQuarter") / time("once"));
});

test("work that is returned or consumed is not optimised away", () => {
  expect(time("once")).toBeGreaterThan(100 * time("empty"));
  expect(time("consumed")).toBeGreaterThan(100 * time("empty"));
});

test("allocated bytes are exact, for a slow method too, and leave out the iteration's fixtures", () => {
  expect(cases.once?.allocatedBytes).toBe(0);
  expect(cases.allocates?.allocatedBytes).toBe(1016);
});

test("every byte of a method counts, on any thread and however rare, and none of the harness's", async () => {
  const { result } = await run(
    javaBenchmark(
      `int calls; byte[] kept; ExecutorService pool = Executors.newFixedThreadPool(1);
       static void spin(long time) { for (long end = System.nanoTime() + time; System.nanoTime() < end; ); }
       @Benchmark public void slow() { spin(3_000_000); if (calls < 0) throw new Error("a literal"); }
       @Benchmark @BenchmarkMode(Mode.SampleTime) public void sampled() { spin(1_000_000); }
       @Benchmark public void rare() { spin(10_000); if (++calls % 8000 == 0) kept = new byte[8_000_000]; }
       @Benchmark @Threads(2) public int pooled() throws Exception { return pool.submit(() -> new byte[100_000]).get().length; }
       @Benchmark public void newThread() throws Exception { var t = new Thread(() -> kept = new byte[100_000]); t.start(); t.join(); }
       @Benchmark @Threads(2) @Fork(jvmArgs = "-Djmh.executor=VIRTUAL") public byte[] virtual() { return new byte[100_000]; }`,
      { preset: "quick" },
    ),
  );
  const [slow, sampled, rare, ...onOtherThreads] = result.cases.map(({ allocatedBytes }) => allocatedBytes!);
  expect([slow, sampled], result.message).toEqual([0, 0]);
  expect(Math.abs(rare! - 1000)).toBeLessThan(250);
  for (const bytes of onOtherThreads) within15Percent(bytes / 100_000);
});

test("all four modes run, with times in ns/op whatever the source's unit", async () => {
  const { result } = await run(
    javaBenchmark(`@Benchmark @BenchmarkMode(Mode.All) @OutputTimeUnit(TimeUnit.MINUTES)
      public void nap() throws Exception { Thread.sleep(50); }`),
  );
  expect(result.cases.map(({ mode, unit }) => `${mode} ${unit}`)).toEqual([
    "thrpt ops/s",
    "avgt ns/op",
    "sample ns/op",
    "ss ns/op",
  ]);
  for (const { mode, mean } of result.cases) {
    const nanoseconds = mode === "thrpt" ? 1e9 / mean! : mean!;
    // Sample mode rounds its times down a little.
    expect(nanoseconds, mode).toBeGreaterThan(49e6);
    expect(nanoseconds, mode).toBeLessThan(75e6);
  }
  expect(result.cases[2]?.secondary?.map(({ name }) => name)).toContain("p0.99");
});
