using System;
using System.Diagnostics;
using System.Globalization;

/// <summary>
/// Times one method of <see cref="Small"/> as one would with no harness: a stopwatch around a loop of
/// direct calls, with nothing subtracted. Takes the method's name, and prints nanoseconds per call.
/// </summary>
public static class HandTimed
{
    private const double WarmUpSeconds = 0.6;
    // Long enough to hold the collections that an allocating method causes.
    private const double WindowNanoseconds = 10_000_000;
    private const int Windows = 100;

    public static void Main(string[] args)
    {
        Action<Small, int> loop = LoopOf(args[0]);
        var small = new Small();

        double NanosecondsPerCall(int calls)
        {
            long start = Stopwatch.GetTimestamp();
            loop(small, calls);
            return (Stopwatch.GetTimestamp() - start) * 1e9 / Stopwatch.Frequency / calls;
        }

        // The loop is entered very often, so that it reaches the JIT's last tier as a whole method.
        double least = double.MaxValue;
        for (var warmUp = Stopwatch.StartNew(); warmUp.Elapsed.TotalSeconds < WarmUpSeconds;)
        {
            least = Math.Min(least, NanosecondsPerCall(500));
        }

        var times = new double[Windows];
        for (int i = 0; i < Windows; i++) times[i] = NanosecondsPerCall((int)(WindowNanoseconds / least));

        // A neighbour only ever slows a window, and may slow most of them.
        Array.Sort(times);
        Console.WriteLine(times[Windows / 10].ToString(CultureInfo.InvariantCulture));
    }

    private static Action<Small, int> LoopOf(string method) => method switch
    {
        nameof(Small.Empty) => (small, calls) => { while (calls-- > 0) small.Empty(); },
        nameof(Small.Atomic) => (small, calls) => { while (calls-- > 0) small.Atomic(); },
        nameof(Small.LookUp) => (small, calls) => { while (calls-- > 0) small.LookUp(); },
        nameof(Small.Parse) => (small, calls) => { while (calls-- > 0) small.Parse(); },
        nameof(Small.Chain) => (small, calls) => { while (calls-- > 0) small.Chain(); },
        nameof(Small.Logarithm) => (small, calls) => { while (calls-- > 0) small.Logarithm(); },
        nameof(Small.Struct) => (small, calls) => { while (calls-- > 0) small.Struct(); },
        nameof(Small.Field) => (small, calls) => { while (calls-- > 0) small.Field(); },
        nameof(Small.Allocate) => (small, calls) => { while (calls-- > 0) small.Allocate(); },
        nameof(Small.Span) => (small, calls) => { while (calls-- > 0) small.Span(); },
        _ => throw new ArgumentException($"Small has no benchmark {method}."),
    };
}
