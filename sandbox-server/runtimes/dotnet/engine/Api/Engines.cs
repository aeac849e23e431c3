using System.Collections;
using System.Threading;

namespace BenchmarkDotNet.Engines;

public enum RunStrategy { Throughput, ColdStart, Monitoring }

public interface IEngineFactory;

/// <summary>Keeps values alive inside a benchmark, by writes that the JIT may not drop.</summary>
public class Consumer
{
    private const MethodImplOptions Inlined = MethodImplOptions.AggressiveInlining;

    // A field for each type, so that each costs one store and no conversion.
    private bool flag;
    private byte unsigned8;
    private sbyte signed8;
    private short signed16;
    private ushort unsigned16;
    private int signed32;
    private uint unsigned32;
    private long signed64;
    private ulong unsigned64;
    private nint signedNative;
    private nuint unsignedNative;
    private float real32;
    private double real64;
    private object? reference;

    [MethodImpl(Inlined)] public void Consume(bool value) => Volatile.Write(ref flag, value);
    [MethodImpl(Inlined)] public void Consume(byte value) => Volatile.Write(ref unsigned8, value);
    [MethodImpl(Inlined)] public void Consume(sbyte value) => Volatile.Write(ref signed8, value);
    [MethodImpl(Inlined)] public void Consume(short value) => Volatile.Write(ref signed16, value);
    [MethodImpl(Inlined)] public void Consume(ushort value) => Volatile.Write(ref unsigned16, value);
    [MethodImpl(Inlined)] public void Consume(char value) => Volatile.Write(ref unsigned16, (ushort)value);
    [MethodImpl(Inlined)] public void Consume(int value) => Volatile.Write(ref signed32, value);
    [MethodImpl(Inlined)] public void Consume(uint value) => Volatile.Write(ref unsigned32, value);
    [MethodImpl(Inlined)] public void Consume(long value) => Volatile.Write(ref signed64, value);
    [MethodImpl(Inlined)] public void Consume(ulong value) => Volatile.Write(ref unsigned64, value);
    [MethodImpl(Inlined)] public void Consume(nint value) => Volatile.Write(ref signedNative, value);
    [MethodImpl(Inlined)] public void Consume(nuint value) => Volatile.Write(ref unsignedNative, value);
    [MethodImpl(Inlined)] public void Consume(float value) => Volatile.Write(ref real32, value);
    [MethodImpl(Inlined)] public void Consume(double value) => Volatile.Write(ref real64, value);
    [MethodImpl(Inlined)] public unsafe void Consume(void* value) => Consume((nint)value);

    /// <summary>The second write lets the object die young, as it would without us.</summary>
    [MethodImpl(Inlined)]
    public void Consume(object? value)
    {
        Volatile.Write(ref reference, value);
        Volatile.Write(ref reference, null);
    }

    [MethodImpl(Inlined)]
    public void Consume<T>(in T value)
    {
        // The JIT keeps only the branch for T.
        if (typeof(T) == typeof(bool)) Consume((bool)(object)value!);
        else if (typeof(T) == typeof(byte)) Consume((byte)(object)value!);
        else if (typeof(T) == typeof(sbyte)) Consume((sbyte)(object)value!);
        else if (typeof(T) == typeof(short)) Consume((short)(object)value!);
        else if (typeof(T) == typeof(ushort)) Consume((ushort)(object)value!);
        else if (typeof(T) == typeof(char)) Consume((char)(object)value!);
        else if (typeof(T) == typeof(int)) Consume((int)(object)value!);
        else if (typeof(T) == typeof(uint)) Consume((uint)(object)value!);
        else if (typeof(T) == typeof(long)) Consume((long)(object)value!);
        else if (typeof(T) == typeof(ulong)) Consume((ulong)(object)value!);
        else if (typeof(T) == typeof(nint)) Consume((nint)(object)value!);
        else if (typeof(T) == typeof(nuint)) Consume((nuint)(object)value!);
        else if (typeof(T) == typeof(float)) Consume((float)(object)value!);
        else if (typeof(T) == typeof(double)) Consume((double)(object)value!);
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
