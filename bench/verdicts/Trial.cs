using System;
using System.Collections.Generic;
using System.Linq;
using BenchmarkDotNet.Attributes;

/// <summary>
/// For each workload: a reference, its identical twin, and a method that takes 13 steps for their 10.
/// Each step starts from the result of the one before, so that steps overlap little and time follows their count.
/// </summary>
public class Trial
{
    [Params("mix", "divide", "sum", "branches", "chase", "allocate", "text", "map", "sort", "lock")]
    public string workload = "";

    public object Kept = new();

    private readonly int[] numbers = new int[1 << 16];
    private Func<long, long> step = value => value;
    private long state = 1;

    // Not constants, which the JIT would unroll differently.
    private int usualSteps = 10;
    private int moreSteps = 13;

    [Benchmark]
    public long Reference() => Repeat(usualSteps);

    [Benchmark]
    public long Twin() => Repeat(usualSteps);

    [Benchmark]
    public long Heavier() => Repeat(moreSteps);

    private long Repeat(int steps)
    {
        long value = state;
        for (int i = 0; i < steps; i++) value = step(value);
        return state = value;
    }

    [GlobalSetup]
    public void Choose()
    {
        var random = new Random(1);
        for (int i = 0; i < numbers.Length; i++) numbers[i] = random.Next(256);
        step = workload switch
        {
            "mix" => value => Mix(value),
            "divide" => value => long.MaxValue / ((value & 0xFFFF) + 3) + value,
            "sum" => Sum,
            "branches" => Branches,
            "chase" => Chase(),
            "allocate" => Allocate,
            "text" => value => Mix(value + (value | 1L << 62).ToString()[9]),
            "map" => Map(),
            "sort" => Sort,
            "lock" => Lock(),
            _ => throw new ArgumentException(workload),
        };
    }

    private static long Mix(long value)
    {
        value = (value ^ (value >>> 30)) * 6364136223846793005L + 1;
        return (value ^ (value >>> 27)) * 6364136223846793005L + 1;
    }

    private long Sum(long value)
    {
        for (int i = 0; i < 2048; i++) value += numbers[i];
        return value;
    }

    private long Branches(long value)
    {
        int start = (int)(value >>> 49);
        for (int i = start; i < start + 256; i++)
        {
            if (numbers[i] < 128) value = Mix(value);
        }
        return value;
    }

    private static Func<long, long> Chase()
    {
        int[] next = Enumerable.Range(0, 1 << 16).Select(i => (i * 20_021 + 1) & 0xFFFF).ToArray();
        return value => next[next[next[next[value]]]];
    }

    private long Allocate(long value)
    {
        Kept = new long[32];
        return value + 1;
    }

    private static Func<long, long> Map()
    {
        var next = new Dictionary<long, long>();
        for (long key = 0; key < 4096; key++) next[key] = (key * 1021 + 1) & 4095;
        return value => next[value];
    }

    private long Sort(long value)
    {
        int[] part = numbers.AsSpan((int)(value >>> 49), 128).ToArray();
        Array.Sort(part);
        return Mix(value + part[64]);
    }

    private static Func<long, long> Lock()
    {
        var gate = new object();
        return value =>
        {
            lock (gate) return value + 1;
        };
    }
}
