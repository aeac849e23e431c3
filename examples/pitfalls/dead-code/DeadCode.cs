using System;
using BenchmarkDotNet.Attributes;

public class DeadCode
{
    // A field, so that the JIT cannot know how long the loops are.
    int count = 1000;

    [Benchmark(Baseline = true)]
    public void EmptyLoop()
    {
        for (int i = 0; i < count; i++) { }
    }

    // The mistake: nothing depends on the root.
    [Benchmark]
    public void Dropped()
    {
        for (int i = 0; i < count; i++) Math.Sqrt(i);
    }

    // The fix: every root goes into the result.
    [Benchmark]
    public double Returned()
    {
        double sum = 0;
        for (int i = 0; i < count; i++) sum += Math.Sqrt(i);
        return sum;
    }
}
