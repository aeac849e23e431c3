import { describe, expect, it } from "vitest";
import type { Case } from "../../src/core/result";
import { allRuntimes, caseNamed, linesOf, useCSharp } from "./support";

const csharp = useCSharp();

// Other work on the machine only ever adds time, so the fastest sample is the steadiest.
const fastest = ({ samples }: Case) => Math.min(...samples);

describe("known answers", () => {
  it("hold in a quick run", async () => {
    const { result, events } = await csharp.watch(
      `public class Known {
        long seed = 1;
        [Benchmark] public void Empty() { }
        [Benchmark(Baseline = true)] public long Once() => Chain(1000);
        [Benchmark] public long FourTimes() => Chain(4000);
        [Benchmark(OperationsPerInvoke = 4)] public long FourAsOne() => Chain(4000);
        long Chain(int steps) { var x = seed; for (var i = 0; i < steps; i++) x = x * x + i; return x; }
      }`,
      { preset: "quick" },
    );
    expect(result).toMatchObject({ status: "ok", engine: "Benchbook C# engine" });
    const once = fastest(caseNamed(result, "Once"));
    expect(once).toBeGreaterThan(300);
    expect(fastest(caseNamed(result, "FourTimes")) / once).toSatisfy((ratio) => ratio > 2.8 && ratio < 5.6);
    expect(fastest(caseNamed(result, "FourAsOne")) / once).toSatisfy((ratio) => ratio > 0.7 && ratio < 1.4);
    const empty = caseNamed(result, "Empty");
    expect(fastest(empty)).toBeLessThan(empty.overhead! / 2);
    expect(result.cases.filter(({ baseline }) => baseline).map(({ name }) => name)).toEqual(["Once"]);

    const samples = events
      .filter((event) => event.type === "sample")
      .filter((event) => event.case === empty.id);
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
    const result = await csharp.succeed(
      `public class Slow {
        ${inlined}
        int optimisedCalls;
        [Benchmark] public void Nap() { Thread.Sleep(12); if (IsOptimised()) optimisedCalls++; }
        [GlobalCleanup] public void Report() => WriteLine(optimisedCalls);
      }`,
      { runtime, preset: "quick" },
    );
    // Ten measured iterations of 50 ms make at most five calls each.
    expect(Number(result.output)).toBeGreaterThanOrEqual(result.cases[0]!.samples.length * 4);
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

  it("calls a dry job's method once", async () => {
    const source = `[DryJob] public class Dry { [Benchmark] public void Work() => Write("x"); }`;
    expect((await csharp.succeed(source, { preset: "as-written" })).output).toBe("x");
  });
});
