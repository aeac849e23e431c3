namespace Benchbook.Measuring;

/// <summary>What some calls cost. It is a struct so that taking one allocates nothing.</summary>
internal readonly record struct Cost(long Calls, double Nanoseconds, long Bytes, int Gen0, int Gen1, int Gen2)
{
    public double NanosecondsPerCall => Nanoseconds / Calls;

    public static Cost Take(CallLoop loop, long calls)
    {
        var (gen0, gen1, gen2) = (Heap.Collections(0), Heap.Collections(1), Heap.Collections(2));
        var bytes = Heap.AllocatedBytes();
        var nanoseconds = loop.Time(calls);
        bytes = Math.Max(0, Heap.AllocatedBytes() - bytes);
        return new(
            calls, nanoseconds, bytes, Heap.Collections(0) - gen0, Heap.Collections(1) - gen1,
            Heap.Collections(2) - gen2);
    }

    public static Cost operator +(Cost a, Cost b) =>
        new(
            a.Calls + b.Calls, a.Nanoseconds + b.Nanoseconds, a.Bytes + b.Bytes, a.Gen0 + b.Gen0, a.Gen1 + b.Gen1,
            a.Gen2 + b.Gen2);
}
