using System.Collections;
using System.Runtime.CompilerServices;
using System.Threading;

namespace BenchmarkDotNet.Engines;

public enum RunStrategy { Throughput, ColdStart, Monitoring }

public interface IEngineFactory;

/// <summary>Keeps values alive inside a benchmark, by writes that the JIT may not drop.</summary>
public class Consumer
{
    private long integer;
    private double real;
    private object? reference;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void Consume(bool value) => Consume(value ? 1L : 0L);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void Consume(int value) => Consume((long)value);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void Consume(long value) => Volatile.Write(ref integer, value);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void Consume(double value) => Volatile.Write(ref real, value);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public unsafe void Consume(void* value) => Consume((long)value);

    /// <summary>The second write lets the object die young, as it would without us.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void Consume(object? value)
    {
        Volatile.Write(ref reference, value);
        Volatile.Write(ref reference, null);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void Consume<T>(in T value)
    {
        if (typeof(T) == typeof(int)) Consume((int)(object)value!);
        else if (typeof(T).IsValueType) DeadCodeEliminationHelper.KeepAliveWithoutBoxingReadonly(in value);
        else Consume((object?)value);
    }
}

public static class ConsumerExtensions
{
    public static void Consume(this IEnumerable enumerable, Consumer consumer)
    {
        foreach (var item in enumerable) consumer.Consume(item);
    }

    public static void Consume<T>(this IEnumerable<T> enumerable, Consumer consumer)
    {
        foreach (var item in enumerable) consumer.Consume(in item);
    }
}

public static class DeadCodeEliminationHelper
{
    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void KeepAliveWithoutBoxing<T>(T value) { }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void KeepAliveWithoutBoxing<T>(ref T value) { }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void KeepAliveWithoutBoxingReadonly<T>(in T value) { }
}
