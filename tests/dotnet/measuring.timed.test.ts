import { describe, expect, it } from "vitest";
import { warningsOf } from "../../src/core/coach";
import type { Case } from "../../src/core/result";
import { caseNamed, useCSharp } from "./support";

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
    // A call and its return take a few cycles, and nothing is subtracted.
    expect(time("Empty")).toBeGreaterThan(0.2);
    expect(time("Empty")).toBeLessThan(time("Once") / 100);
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
    expect(result.cases[0].overhead).toBeUndefined();
  });

  it("do not depend on the type that a method returns, and the coach knows an empty one", async () => {
    const result = await csharp.succeed(
      `public class Types {
        int number = 1; double real = 1; string text = "a"; int[] items = new int[1]; long seed = 1;
        [Benchmark] public void Nothing() { }
        [Benchmark] public int Number() => number;
        [Benchmark] public double Real() => real;
        [Benchmark] public object Reference() => text;
        [Benchmark] public (int, int) Pair() => (number, 2);
        [Benchmark] public long Work() { var x = seed; for (var i = 0; i < 50; i++) x = x * x + i; return x; }
      }`,
      { preset: "quick" },
    );
    const trivial = result.cases.slice(0, -1).map(fastest);
    expect(Math.max(...trivial) / Math.min(...trivial)).toBeLessThan(2);
    const empty = warningsOf(result).flatMap(({ kind, cases }) => (kind === "empty" ? cases : []));
    expect(empty).toContain("Types.Nothing");
    expect(empty).not.toContain("Types.Work");
  });

  it("are measured while the JIT leaves the engine's own code alone", async () => {
    const { output } = await csharp.succeed(
      `public class Idle {
        long[] compiled = new long[1 << 20]; int calls;
        [Benchmark] public void Count() { Thread.SpinWait(2000); compiled[calls++] = System.Runtime.JitInfo.GetCompiledMethodCount(); }
        [GlobalCleanup] public void Report() => WriteLine(compiled[calls - 1] - compiled[calls * 2 / 3]);
      }`,
      { preset: "quick" },
    );
    // With the class library in each turn's path, it is over a hundred.
    expect(Number(output)).toBeLessThan(30);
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
