using System;
using System.Diagnostics;
using System.Globalization;

/// <summary>
/// Times one method of <see cref="Varied"/> as one would with no harness: a stopwatch around a loop of
/// direct calls, with nothing subtracted. Takes the method's name and the seconds to warm up and to
/// measure, and prints nanoseconds per call.
/// </summary>
public static class HandTimed
{
    private static long whole;
    private static double real;
    private static object kept = new();

    public static void Main(string[] args)
    {
        Action<int> loop = LoopOf(args[0], new Varied());
        double Seconds(int index) => double.Parse(args[index], CultureInfo.InvariantCulture);

        // A batch is long enough to hide the clock, and short enough for the loop to reach the JIT's last tier.
        int calls = 1;
        for (var warmUp = Stopwatch.StartNew(); warmUp.Elapsed.TotalSeconds < Seconds(1);)
        {
            long start = Stopwatch.GetTimestamp();
            loop(calls);
            if (Stopwatch.GetElapsedTime(start).TotalMilliseconds < 0.2) calls *= 2;
        }

        long total = 0;
        double seconds = Seconds(2);
        var clock = Stopwatch.StartNew();
        for (; clock.Elapsed.TotalSeconds < seconds; total += calls) loop(calls);
        Console.WriteLine((clock.Elapsed.TotalNanoseconds / total).ToString(CultureInfo.InvariantCulture));
        GC.KeepAlive((whole, real, kept));
    }

    private static Action<int> LoopOf(string method, Varied varied)
    {
        if (method == nameof(Varied.MissCache)) varied.LinkCycle();
        if (method == nameof(Varied.ReadFile)) varied.WriteFile();
        return method switch
        {
            nameof(Varied.Baseline) => calls => { while (calls-- > 0) whole = varied.Baseline(); },
            nameof(Varied.Divide) => calls => { while (calls-- > 0) whole = varied.Divide(); },
            nameof(Varied.Logarithm) => calls => { while (calls-- > 0) real = varied.Logarithm(); },
            nameof(Varied.AllocateSmall) => calls => { while (calls-- > 0) kept = varied.AllocateSmall(); },
            nameof(Varied.AllocateLarge) => calls => { while (calls-- > 0) kept = varied.AllocateLarge(); },
            nameof(Varied.Concatenate) => calls => { while (calls-- > 0) kept = varied.Concatenate(); },
            nameof(Varied.BranchSorted) => calls => { while (calls-- > 0) whole = varied.BranchSorted(); },
            nameof(Varied.BranchShuffled) => calls => { while (calls-- > 0) whole = varied.BranchShuffled(); },
            nameof(Varied.LookUp) => calls => { while (calls-- > 0) whole = varied.LookUp(); },
            nameof(Varied.MissCache) => calls => { while (calls-- > 0) whole = varied.MissCache(); },
            nameof(Varied.ReadFile) => calls => { while (calls-- > 0) whole = varied.ReadFile(); },
            nameof(Varied.Lock) => calls => { while (calls-- > 0) whole = varied.Lock(); },
            nameof(Varied.Atomic) => calls => { while (calls-- > 0) whole = varied.Atomic(); },
            _ => throw new ArgumentException($"Varied has no benchmark {method}."),
        };
    }
}
