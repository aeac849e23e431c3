using System.Threading;

namespace Benchbook.Measuring;

/// <summary>
/// Tells the bytes that a benchmark allocates, on any thread, from those of the runtime's own threads.
/// </summary>
internal sealed class AllocationWatch
{
#if MONO
    private int lastThreadId = NextThreadId();
    private bool hasOtherThreads;

    public void Observe(Cost batch, bool wasJitIdle) { }

    /// <summary>Null once any thread has been made, since Mono counts for one thread only.</summary>
    public long? BytesOf(Cost cost)
    {
        var id = NextThreadId();
        hasOtherThreads |= id != lastThreadId + 1;
        lastThreadId = id;
        return hasOtherThreads ? null : cost.OwnBytes;
    }

    /// <summary>Mono numbers its threads in sequence, and never gives out a number again.</summary>
    private static int NextThreadId() => new Thread(() => { }).ManagedThreadId;
#else
    /// <summary>The JIT's thread allocates a literal or a type's object now and then, but never this much.</summary>
    private const long MoreThanRuntimeBytes = 16 * 1024;

    private int idleBatches, idleBatchesWithOtherBytes;

    /// <summary>Once is not enough, since a compilation is counted only when it ends.</summary>
    private bool OtherThreadsAllocate => idleBatchesWithOtherBytes >= 2 || ThreadPool.ThreadCount > 0;

    [MethodImpl(EachTurn.CompiledOnce)]
    public void Observe(Cost batch, bool wasJitIdle)
    {
        if (!wasJitIdle) return;
        idleBatches++;
        if (batch.OtherBytes > 0) idleBatchesWithOtherBytes++;
    }

    /// <summary>Null when it is too early to tell whose the other threads' bytes are.</summary>
    [MethodImpl(EachTurn.CompiledOnce)]
    public long? BytesOf(Cost cost)
    {
        if (cost.OtherBytes is 0 or > MoreThanRuntimeBytes || OtherThreadsAllocate)
            return cost.OwnBytes + cost.OtherBytes;
        return idleBatches > idleBatchesWithOtherBytes ? cost.OwnBytes : null;
    }
#endif
}
