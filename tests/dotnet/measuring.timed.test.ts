import { describe, expect, it } from "vitest";
import type { Case } from "../../src/core/result";
import { allRuntimes, caseNamed, linesOf, useCSharp } from "./support";

const csharp = useCSharp();

// Other work on the machine only ever adds time, and of many short iterations some escape it.
const fastest = ({ samples }: Case) => Math.min(...samples);

describe("known answers", () => {
  it("hold for no work, four times the work and a spin", async () => {
    const result = await csharp.succeed(
      `[SimpleJob(warmupCount: 100, iterationCount: 100), IterationTime(1)] public class Known {
        long seed = 1;
        [Benchmark] public void Empty() { }
        [Benchmark] public long Once() => Chain(1000);
        [Benchmark] public long FourTimes() => Chain(4000);
        [Benchmark(OperationsPerInvoke = 4)] public long FourAsOne() => Chain(4000);
        [Benchmark] public void Spin() {
          for (var end = Stopwatch.GetTimestamp() + Stopwatch.Frequency / 20_000; Stopwatch.GetTimestamp() < end;) { }
        }
        [MethodImpl(MethodImplOptions.AggressiveOptimization)]
        long Chain(int steps) { var x = seed; for (var i = 0; i < steps; i++) x = x * x + i; return x; }
      }`,
      { preset: "as-written" },
    );
    const time = (name: string) => fastest(caseNamed(result, name));
    expect(time("Empty")).toBeLessThan(0.15);
    expect(time("Once")).toBeGreaterThan(300);
    expect(Math.abs(time("FourTimes") / time("Once") - 4)).toBeLessThan(0.8);
    expect(Math.abs(time("FourAsOne") / time("Once") - 1)).toBeLessThan(0.2);
    expect(Math.abs(time("Spin") / 50_000 - 1)).toBeLessThan(0.05);
  });

  it("come from a pilot, a first sample of 20 ms or more, and measured iterations of one size", async () => {
    const { result, events } = await csharp.watch("[Benchmark(Baseline = true)] public int One() => 1;", {
      preset: "quick",
    });
    expect(result).toMatchObject({
      engine: "Benchbook C# engine",
      cases: [{ status: "ok", baseline: true }],
    });
    const samples = events.filter((event) => event.type === "sample");
    expect(samples[0]!.nanoseconds).toBeGreaterThanOrEqual(20e6);
    const counts = samples.filter(({ stage }) => stage === "measure").map(({ operations }) => operations);
    expect(new Set(counts).size).toBe(1);
    const kinds = events.filter((event) => event.type === "calibration").map(({ kind }) => kind);
    expect(kinds).toEqual(expect.arrayContaining(["pilot", "overhead"]));
  });

  it.each(allRuntimes)("count allocated bytes exactly on %s", async (runtime) => {
    const result = await csharp.succeed(
      `[SimpleJob(warmupCount: 2, iterationCount: 3), IterationTime(20)] public class Bytes {
        [Benchmark] public int None() => 1;
        [Benchmark] public byte[] Array() => new byte[1000];
      }`,
      { runtime, preset: "as-written" },
    );
    const header = runtime === "mono-6" ? 32 : 24;
    expect(result.cases.map(({ allocatedBytes }) => allocatedBytes)).toEqual([0, 1000 + header]);
    expect(caseNamed(result, "None").collections).toMatchObject({ Gen0: 0 });
  });
});

describe("warm-up", () => {
  // Unoptimised code has a frame for every call; optimised code has inlined it.
  const inlined = `
    [MethodImpl(MethodImplOptions.NoInlining)] static string Caller() => new StackFrame(1).GetMethod().Name;
    static bool IsOptimised() => Caller() != nameof(IsOptimised);`;

  it.each(["dotnet-10", "dotnet-8"] as const)("optimises a method of milliseconds on %s", async (runtime) => {
    const { result, events } = await csharp.watch(
      `public class Slow {
        ${inlined}
        int optimisedCalls;
        [Benchmark] public void Nap() { Thread.Sleep(5); if (IsOptimised()) optimisedCalls++; }
        [GlobalCleanup] public void Report() => WriteLine(optimisedCalls);
      }`,
      { runtime, preset: "quick" },
    );
    const measuredCalls = events.flatMap((event) =>
      event.type === "sample" && event.stage === "measure" ? [event.operations] : [],
    );
    expect(measuredCalls).not.toEqual([]);
    expect(Number(result.output)).toBeGreaterThanOrEqual(measuredCalls.reduce((a, b) => a + b));
  });

  it("says so when the JIT never comes to rest", async () => {
    const { notes } = await csharp.succeed(
      "[Benchmark] public int Compiles() => System.Linq.Expressions.Expression.Lambda<Func<int>>(System.Linq.Expressions.Expression.Constant(1)).Compile()();",
      { preset: "quick" },
    );
    expect(notes).toContainEqual(expect.stringMatching(/JIT was still at work.*Compiles/));
  });

  it("has been through the young generation before it measures a slow allocator", async () => {
    const result = await csharp.succeed(
      `public class Trickle {
        int before;
        [GlobalSetup] public void Note() => before = GC.CollectionCount(0) - GC.CollectionCount(2);
        [Benchmark] public object Allocate() { Thread.SpinWait(1000); return new object(); }
        [GlobalCleanup] public void Report() => WriteLine(GC.CollectionCount(0) - GC.CollectionCount(2) - before);
      }`,
      { preset: "quick", knobs: { "gen0-size": "64m" } },
    );
    expect(Number(result.output)).toBeGreaterThanOrEqual(2);
  });
});

describe("schedules", () => {
  it("runs fixtures around each iteration, as often as the job says", async () => {
    const result = await csharp.succeed(
      `[SimpleJob(RunStrategy.Monitoring, launchCount: 2, warmupCount: 1, iterationCount: 2)] public class Order {
        [GlobalSetup] public async Task Open() { await Task.Delay(5); Write("["); }
        [IterationSetup] public void Before() => Write("(");
        [Benchmark] public void Work() => Write("w");
        [IterationCleanup] public void After() => Write(")");
        [GlobalCleanup] public void Close() => WriteLine("]");
      }`,
      { preset: "as-written" },
    );
    expect(linesOf(result)).toEqual(["[(w)(w)(w)]", "[(w)(w)(w)]"]);
    expect(result.cases[0]!.launches).toEqual([2, 2]);
  });

  it("makes exactly the calls that a job asks for", async () => {
    const result = await csharp.succeed(
      `[WarmupCount(1), IterationCount(2), InvocationCount(48, 16), MemoryRandomization] public class Counted {
        int calls;
        [GlobalSetup] public void Reset() => calls = 0;
        [Benchmark] public void Work() => calls++;
        [GlobalCleanup] public void Report() => WriteLine(calls);
      }`,
      { preset: "as-written" },
    );
    expect(linesOf(result)).toEqual(["48", "48", "48"]);
  });

  it("keeps the counts of fixed work under a preset, up to 20", async () => {
    const result = await csharp.succeed(
      `[SimpleJob(RunStrategy.ColdStart, launchCount: 50, iterationCount: 2)] public class Cold {
        [Benchmark] public void Work() => Write("c");
      }
      [WarmupCount(1), IterationCount(500), InvocationCount(3, 1)] public class Counted {
        [Benchmark] public void Work() => Write("n");
      }`,
      { preset: "quick" },
    );
    expect(result.cases).toMatchObject([
      { launches: [2, 2, 2], warmups: [[], [], []] },
      { launches: [20], warmups: [[expect.any(Number)]] },
    ]);
    expect([...result.output].sort().join("")).toBe("c".repeat(6) + "n".repeat(21 * 3));
  });

  it("calls a dry job's method once", async () => {
    const source = `[DryJob] public class Dry { [Benchmark] public void Work() => Write("x"); }`;
    expect((await csharp.succeed(source, { preset: "as-written" })).output).toBe("x");
  });
});
