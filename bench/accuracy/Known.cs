using System.Diagnostics;
using BenchmarkDotNet.Attributes;
using BenchmarkDotNet.Engines;

/// <summary>Methods whose answers are known without a reference; known-answers.ts holds the answers.</summary>
public class Known
{
    private readonly Consumer consumer = new();
    private long seed = 88172645463325252L;

    [Benchmark]
    public void Spin()
    {
        long end = Stopwatch.GetTimestamp() + Stopwatch.Frequency / 20_000;
        while (Stopwatch.GetTimestamp() < end) { }
    }

    [Benchmark]
    public byte[] Allocate() => new byte[1000];

    [Benchmark]
    public long Returned() => Chain();

    [Benchmark]
    public void Consumed() => consumer.Consume(Chain());

    /// <summary>It has no side effect, so only the harness keeps it alive.</summary>
    private long Chain()
    {
        long value = seed;
        for (int i = 0; i < 1000; i++) value = (value ^ (value >>> 29)) * 6364136223846793005L;
        return value;
    }
}
