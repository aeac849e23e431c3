namespace Benchbook.Measuring;

internal static class Heap
{
    private static object? garbage;

#if MONO
    public static long OtherThreadsBytes() => 0;
#else
    [MethodImpl(EachTurn.CompiledOnce)]
    public static long OtherThreadsBytes() =>
        GC.GetTotalAllocatedBytes(precise: true) - GC.GetAllocatedBytesForCurrentThread();
#endif

    /// <summary>Mono has two generations.</summary>
    public static int Collections(int generation) =>
        generation <= GC.MaxGeneration ? GC.CollectionCount(generation) : 0;

    public static void Collect()
    {
        GC.Collect();
        GC.WaitForPendingFinalizers();
        GC.Collect();
        // The runtime's own finalizers run after every full collection, and some of them allocate.
        GC.WaitForPendingFinalizers();
    }

    /// <summary>
    /// Allocates through the young generation twice. Until then each new page costs a fault, which a long run
    /// would never notice and a short one would report as the price of allocating.
    /// </summary>
    public static void TouchYoungGeneration()
    {
        const int Chunk = 2048, MostChunks = 512 * 1024;
        var enough = Collections(0) + 2;
        for (var chunk = 0; chunk < MostChunks && Collections(0) < enough; chunk++) garbage = new byte[Chunk];
        garbage = null;
    }

    /// <summary>Shifts whatever is allocated next, among the small objects and the large.</summary>
    public static void Pad(Random random) =>
        garbage = new[] { new byte[random.Next(32 * 1024)], new byte[85_000 + random.Next(32 * 1024)] };
}
