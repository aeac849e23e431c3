using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading;
using BenchmarkDotNet.Attributes;

/// <summary>Methods of about 1 to 20 ns, with every kind of return type.</summary>
public class Small
{
    private readonly Dictionary<int, int> squares = Enumerable.Range(0, 64).ToDictionary(key => key, key => key * key);
    private string padded = "   a few words   ";
    private string digits = "1234567";
    private long seed = 88172645463325252L;
    private double real = 1234.5;
    private int whole = 42;
    private long counter;

    public readonly record struct Box(double Left, double Top, double Right, double Bottom);

    [Benchmark]
    public void Empty() { }

    [Benchmark]
    public void Atomic() => Interlocked.Increment(ref counter);

    [Benchmark]
    public int LookUp() => squares[whole];

    [Benchmark]
    public int Parse() => int.Parse(digits);

    [Benchmark]
    public long Chain()
    {
        long value = seed;
        for (int i = 0; i < 10; i++) value = (value ^ (value >>> 29)) * 6364136223846793005L;
        return seed = value;
    }

    [Benchmark]
    public double Logarithm() => Math.Log(real);

    [Benchmark]
    public Box Struct() => new(real, real * 2, real + 1, Math.Sqrt(real));

    [Benchmark]
    public string Field() => padded;

    [Benchmark]
    public long[] Allocate() => new long[4];

    [Benchmark]
    public ReadOnlySpan<char> Span() => padded.AsSpan().Trim();
}
