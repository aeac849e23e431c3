import { describe, expect, it } from "vitest";
import { allRuntimes, caseNamed, useCSharp } from "./support";

const csharp = useCSharp();

describe.each(allRuntimes)("on %s", (runtime) => {
  const header = runtime === "mono-6" ? 32 : 24;

  it("counts the benchmark's bytes, and none of the engine's or the runtime's", async () => {
    const result = await csharp.succeed(
      `[SimpleJob(warmupCount: 2, iterationCount: 3), IterationTime(20)] public class Bytes {
        readonly Consumer consumer = new();
        [Benchmark] public int None() => 1;
        [Benchmark] public byte[] Array() => new byte[1000];
        [Benchmark] public void Consumed() { consumer.Consume(1u); consumer.Consume('c'); float real = 1; consumer.Consume(in real); }
      }
      // Its iterations span those in which the JIT works, and each follows a collection.
      [WarmupCount(0), IterationCount(70), InvocationCount(1)] public class Slow {
        [GlobalSetup] public void Pool() { ArrayPoolUse(); Nap(); }
        [Benchmark] public void Nap() => Thread.Sleep(2);
        static void ArrayPoolUse() => ArrayPool<byte>.Shared.Return(ArrayPool<byte>.Shared.Rent(100));
      }
      [WarmupCount(1), IterationCount(8), InvocationCount(2000, 16)] public class Rare {
        int calls;
        [Benchmark] public byte[] Seldom() => ++calls % 8000 == 0 ? new byte[8_000_000] : null;
      }`,
      { runtime, preset: "as-written" },
    );
    expect(result.cases.map(({ allocatedBytes }) => allocatedBytes)).toEqual([
      0,
      1000 + header,
      0,
      0,
      expect.closeTo(1000, 1),
    ]);
    expect(caseNamed(result, "None").collections).toMatchObject({ Gen0: 0 });
  });

  it("counts what other threads allocate, or gives no figure", async () => {
    const result = await csharp.succeed(
      `[WarmupCount(10), IterationCount(5), InvocationCount(4)] public class Handed {
        readonly AutoResetEvent asked = new(false), done = new(false);
        public object Made;
        [GlobalSetup] public void Start() =>
          new Thread(() => { while (asked.WaitOne()) { Made = new byte[104]; done.Set(); } }).Start();
        [Benchmark] public void Ask() { asked.Set(); done.WaitOne(); }
      }`,
      { runtime, preset: "as-written" },
    );
    const { allocatedBytes } = result.cases[0]!;
    if (runtime === "mono-6") expect(allocatedBytes).toBeUndefined();
    else expect(allocatedBytes).toBeGreaterThanOrEqual(104 + header);
  });

  it("gives a case its values as they were when the source gave them", async () => {
    const result = await csharp.succeed(
      `public IEnumerable<StringBuilder> Texts() { var text = new StringBuilder(); for (var i = 0; i < 2; i++) yield return text.Append("ab"); }
      [Benchmark, ArgumentsSource(nameof(Texts))] public byte[] Copy(StringBuilder text) => new byte[text.Length * 100];`,
      { runtime },
    );
    expect(result.cases).toMatchObject([
      { params: { text: "ab" }, allocatedBytes: 200 + header },
      { params: { text: "abab" }, allocatedBytes: 400 + header },
    ]);
  });
});
