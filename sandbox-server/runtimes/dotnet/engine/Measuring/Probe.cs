using System.Diagnostics;

namespace Benchbook.Measuring;

/// <summary>
/// Some 20 µs of arithmetic that keeps every unit of a core busy and touches no memory. It slows down when a
/// neighbour uses the core's other hardware thread, or when the clock rate falls.
/// </summary>
internal static class Probe
{
    private const int Passes = 8192;

    private static int sink;

    /// <summary>In nanoseconds.</summary>
    [MethodImpl(EachTurn.CompiledOnce)]
    public static long Read()
    {
        var start = Stopwatch.GetTimestamp();
        sink += Spin(Passes);
        return (long)((Stopwatch.GetTimestamp() - start) * 1e9 / Stopwatch.Frequency);
    }

    public static long Fastest()
    {
        var fastest = long.MaxValue;
        for (var reading = 0; reading < 50; reading++) fastest = Math.Min(fastest, Read());
        return fastest;
    }

    /// <summary>Compiled once, it is the same in every process. Chains of two operations ran at two speeds.</summary>
    [MethodImpl(EachTurn.CompiledOnce | MethodImplOptions.NoInlining)]
    private static int Spin(int count)
    {
        int a = 1, b = 2, c = 3, d = 4, e = 5, f = 6, g = 7, h = 8;
        for (var i = 0; i < count; i++)
        {
            a += i; b ^= i; c += i; d ^= i; e += i; f ^= i; g += i; h ^= i;
            a += i; b ^= i; c += i; d ^= i; e += i; f ^= i; g += i; h ^= i;
            a += i; b ^= i; c += i; d ^= i; e += i; f ^= i; g += i; h ^= i;
            a += i; b ^= i; c += i; d ^= i; e += i; f ^= i; g += i; h ^= i;
        }
        return a + b + c + d + e + f + g + h;
    }
}
