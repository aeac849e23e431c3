using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Threading;
using BenchmarkDotNet.Attributes;

/// <summary>Runs unchanged under Benchbook and in a hand-timed loop. Ratios are to <see cref="Baseline"/>.</summary>
public class Varied
{
    private readonly int[] shuffled = new int[1 << 16];
    private readonly int[] sorted;
    private readonly Dictionary<int, int> squares = Enumerable.Range(0, 4096).ToDictionary(key => key, key => key * key);
    private readonly object gate = new();
    private readonly byte[] page = new byte[4096];
    private int[] next = [];
    private Stream file = Stream.Null;
    private long seed = 88172645463325252L;
    private long counter;
    private int turn;
    private int place;

    public Varied()
    {
        var random = new Random(1);
        for (int i = 0; i < shuffled.Length; i++) shuffled[i] = random.Next(256);
        sorted = shuffled.Order().ToArray();
    }

    /// <summary>A chain of dependent arithmetic: the steadiest thing that a processor does.</summary>
    [Benchmark]
    public long Baseline()
    {
        long value = seed;
        for (int i = 0; i < 100; i++) value = (value ^ (value >>> 29)) * 6364136223846793005L;
        return seed = value;
    }

    [Benchmark]
    public long Divide() => seed / (3 + (turn++ & 1023));

    [Benchmark]
    public double Logarithm() => Math.Log(3 + (turn++ & 1023));

    [Benchmark]
    public long[] AllocateSmall() => new long[4];

    [Benchmark]
    public byte[] AllocateLarge() => new byte[16 * 1024];

    [Benchmark]
    public string Concatenate() => $"item {turn++ & 1023} of {seed}";

    [Benchmark]
    public long BranchSorted() => Branch(sorted);

    [Benchmark]
    public long BranchShuffled() => Branch(shuffled);

    /// <summary>The division keeps the JIT from turning the branch into a conditional move.</summary>
    private static long Branch(int[] numbers)
    {
        long sum = 0;
        foreach (int number in numbers)
        {
            if (number >= 128) sum += 100_000 / number;
        }
        return sum;
    }

    [Benchmark]
    public int LookUp() => squares[(turn += 1021) & 4095];

    /// <summary>One cycle through 64 MB, in an order that no prefetcher follows.</summary>
    [GlobalSetup(Target = nameof(MissCache))]
    public void LinkCycle()
    {
        next = new int[1 << 24];
        for (int i = 0; i < next.Length; i++) next[i] = (i * 1_664_525 + 1_013_904_223) & (next.Length - 1);
    }

    [Benchmark]
    public int MissCache()
    {
        int at = place;
        for (int i = 0; i < 100; i++) at = next[at];
        return place = at;
    }

    [GlobalSetup(Target = nameof(ReadFile))]
    public void WriteFile()
    {
        file = File.Create(Path.GetTempFileName(), bufferSize: 0, FileOptions.DeleteOnClose);
        file.Write(new byte[256 * 4096]);
    }

    [Benchmark]
    public int ReadFile()
    {
        file.Position = (turn++ & 255) * 4096L;
        return file.Read(page);
    }

    [Benchmark]
    public int Lock()
    {
        lock (gate) return turn++;
    }

    [Benchmark]
    public long Atomic() => Interlocked.Increment(ref counter);
}
