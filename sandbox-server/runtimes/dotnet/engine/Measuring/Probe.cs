using System.Diagnostics;
using System.Runtime.CompilerServices;

namespace Benchbook.Measuring;

/// <summary>
/// Some 20 µs of arithmetic that keeps every unit of a core busy and touches no memory. It slows down when a
/// neighbour uses the core's other hardware thread, or when the clock rate falls.
/// </summary>
internal static class Probe
{
    /// <summary>Optimised at once, and so the same in every process. Mono does not have the name.</summary>
    public const MethodImplOptions NeverTiered = MethodImplOptions.NoInlining | (MethodImplOptions)512;

    private const int Passes = 16_384;

    private static int sink;

    /// <summary>In nanoseconds.</summary>
    [MethodImpl(NeverTiered)]
    public static double Read()
    {
        var start = Stopwatch.GetTimestamp();
        sink += Spin(Passes);
        return (Stopwatch.GetTimestamp() - start) * 1e9 / Stopwatch.Frequency;
    }

    public static double Fastest()
    {
        var fastest = double.MaxValue;
        for (var reading = 0; reading < 50; reading++) fastest = Math.Min(fastest, Read());
        return fastest;
    }

    [MethodImpl(NeverTiered)]
    private static int Spin(int count)
    {
        int a = 1, b = 2, c = 3, d = 4, e = 5, f = 6, g = 7, h = 8;
        for (var i = 0; i < count; i++)
        {
            a = (a ^ i) + i;
            b = (b ^ i) + i;
            c = (c ^ i) + i;
            d = (d ^ i) + i;
            e = (e ^ i) + i;
            f = (f ^ i) + i;
            g = (g ^ i) + i;
            h = (h ^ i) + i;
        }
        return a + b + c + d + e + f + g + h;
    }
}
