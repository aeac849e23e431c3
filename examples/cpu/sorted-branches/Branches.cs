using System;
using BenchmarkDotNet.Attributes;

public class Branches
{
    // Many, or the processor learns the "random" order by heart.
    readonly byte[] values = new byte[100_000];

    [Params("sorted", "random")]
    public string Order;

    [GlobalSetup]
    public void Fill()
    {
        new Random(42).NextBytes(values);
        if (Order == "sorted") Array.Sort(values);
    }

    [Benchmark(Baseline = true)]
    public int Branch()
    {
        int count = 0;
        foreach (byte value in values)
        {
            if (value >= 128) count++;
        }
        return count;
    }

    // A byte's top bit is 1 exactly when it is 128 or more.
    [Benchmark]
    public int Branchless()
    {
        int count = 0;
        foreach (byte value in values)
        {
            count += value >> 7;
        }
        return count;
    }
}
