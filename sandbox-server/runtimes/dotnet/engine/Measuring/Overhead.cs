using System.Runtime.CompilerServices;

namespace Benchbook.Measuring;

/// <summary>The cost of the loop and the call: the same loop, around an empty method.</summary>
internal sealed class Overhead
{
    private const MethodImplOptions AggressiveOptimization = (MethodImplOptions)512;
    private const long MostCalls = 32 * 1024;

    private readonly CallLoop loop;
    private readonly double[] times = new double[7];

    public Overhead(int unrollFactor) =>
        loop = new CallLoop(this, typeof(Overhead).GetMethod(nameof(Empty))!, [], unrollFactor);

    /// <summary>The median of a few short readings. Taken beside each iteration, it follows the machine's drift.</summary>
    public Reading Measure(long callsInIteration)
    {
        var calls = Math.Min(callsInIteration, MostCalls);
        for (var index = 0; index < times.Length; index++) times[index] = loop.Time(calls);
        Array.Sort(times);
        return new Reading { Calls = calls, Nanoseconds = times[times.Length / 2] };
    }

    [MethodImpl(AggressiveOptimization)]
    public void Empty() { }
}
