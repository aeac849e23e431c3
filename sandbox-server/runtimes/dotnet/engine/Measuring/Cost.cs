namespace Benchbook.Measuring;

/// <summary>What some calls cost. It is a struct so that taking one allocates nothing.</summary>
/// <param name="OwnBytes">Allocated by the thread that made the calls.</param>
/// <param name="OtherBytes">Allocated by all other threads meanwhile, where the runtime can tell.</param>
internal readonly record struct Cost(
    long Calls, double Nanoseconds, long OwnBytes, long OtherBytes, int Gen0, int Gen1, int Gen2)
{
    public double NanosecondsPerCall => Nanoseconds / Calls;

    [MethodImpl(EachTurn.CompiledOnce)]
    public static Cost Take(CallLoop loop, long calls)
    {
        var (gen0, gen1, gen2) = (Heap.Collections(0), Heap.Collections(1), Heap.Collections(2));
        var others = Heap.OtherThreadsBytes();
        var own = GC.GetAllocatedBytesForCurrentThread();
        var nanoseconds = loop.Time(calls);
        own = Math.Max(0, GC.GetAllocatedBytesForCurrentThread() - own);
        others = Math.Max(0, Heap.OtherThreadsBytes() - others);
        return new(
            calls, nanoseconds, own, others, Heap.Collections(0) - gen0, Heap.Collections(1) - gen1,
            Heap.Collections(2) - gen2);
    }

    [MethodImpl(EachTurn.CompiledOnce)]
    public static Cost operator +(Cost a, Cost b) =>
        new(
            a.Calls + b.Calls, a.Nanoseconds + b.Nanoseconds, a.OwnBytes + b.OwnBytes, a.OtherBytes + b.OtherBytes,
            a.Gen0 + b.Gen0, a.Gen1 + b.Gen1, a.Gen2 + b.Gen2);
}
