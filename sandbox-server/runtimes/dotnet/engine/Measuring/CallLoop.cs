using System.Diagnostics;
using System.Reflection.Emit;

namespace Benchbook.Measuring;

/// <summary>
/// An unrolled loop around one method, made for that method's signature.
///
/// The loop calls through a function pointer, and as a dynamic method it is optimised once and never profiled.
/// So the JIT can neither inline the call nor hoist it, and the method must produce its result every time:
/// that is what consumes a result of any type, spans and references included.
/// </summary>
internal sealed class CallLoop
{
    private delegate object? Loop(object instance, IntPtr method, object?[] arguments, long calls);

    private const long MostEmptyCalls = 32 * 1024;

    private static readonly double NanosecondsPerTick = 1e9 / Stopwatch.Frequency;

    private readonly Loop loop;
    private readonly object instance;
    private readonly IntPtr pointer, emptyPointer;
    private readonly double[] emptyTimes = new double[7];
    private readonly object?[] arguments;
    private object? lastResult;

    public CallLoop(object instance, MethodInfo method, object?[] arguments, int unrollFactor)
    {
        (this.instance, this.arguments) = (instance, arguments);
        pointer = method.MethodHandle.GetFunctionPointer();
        emptyPointer = EmptyTwin.Of(method).MethodHandle.GetFunctionPointer();
        loop = Emit(method, arguments, unrollFactor, emptyPointer);
        // Compiles the loop, and calls nothing.
        Time(0);
    }

    /// <summary>The nanoseconds that this many calls take.</summary>
    public double Time(long calls) => Time(pointer, calls);

    /// <summary>
    /// What the loop costs by itself: the median of a few short readings around an empty method. It must be this
    /// very loop, since a copy at another address can differ by two cycles a call.
    /// </summary>
    public Cost Overhead(long callsInIteration)
    {
        var calls = Math.Min(callsInIteration, MostEmptyCalls);
        for (var index = 0; index < emptyTimes.Length; index++) emptyTimes[index] = Time(emptyPointer, calls);
        Array.Sort(emptyTimes);
        return new Cost { Calls = calls, Nanoseconds = emptyTimes[emptyTimes.Length / 2] };
    }

    /// <summary>What the last call returned, where its declared type could hide unfinished work.</summary>
    public object? TakeLastResult()
    {
        var result = lastResult;
        lastResult = null;
        return result;
    }

    private double Time(IntPtr method, long calls)
    {
        var start = Stopwatch.GetTimestamp();
        var result = loop(instance, method, arguments, calls);
        var end = Stopwatch.GetTimestamp();
        lastResult = result;
        return (end - start) * NanosecondsPerTick;
    }

    private static Loop Emit(MethodInfo method, object?[] arguments, int unrollFactor, IntPtr emptyPointer)
    {
        Type[] signature = [typeof(object), typeof(IntPtr), typeof(object[]), typeof(long)];
        var loop =
            new DynamicMethod("CallLoop", typeof(object), signature, typeof(CallLoop).Module, skipVisibility: true);
        var il = loop.GetILGenerator();
        var site = new CallSite(il, method, arguments);
        var waiting = new Waiting(method);
        var isByReference = method.ReturnType.IsByRef;
        var keepsLast = !isByReference && UnfinishedWork.CanHideIn(method, waiting.Result);
        // It is dead during each call, so it keeps no result alive.
        var last = il.DeclareLocal(typeof(object));

        EmitPasses(unrollFactor);
        if (unrollFactor > 1) EmitPasses(1);
        il.Emit(OpCodes.Ldloc, last);
        il.Emit(OpCodes.Ret);
        return (Loop)loop.CreateDelegate(typeof(Loop));

        // for (; calls >= callsPerPass; calls -= callsPerPass) { call; call; ... }
        void EmitPasses(long callsPerPass)
        {
            Label body = il.DefineLabel(), test = il.DefineLabel();
            il.Emit(OpCodes.Br, test);
            il.MarkLabel(body);
            for (var call = 0; call < callsPerPass; call++) EmitCall();
            il.Emit(OpCodes.Ldarg_3);
            il.Emit(OpCodes.Ldc_I8, callsPerPass);
            il.Emit(OpCodes.Sub);
            il.Emit(OpCodes.Starg_S, (byte)3);
            il.MarkLabel(test);
            il.Emit(OpCodes.Ldarg_3);
            il.Emit(OpCodes.Ldc_I8, callsPerPass);
            il.Emit(OpCodes.Bge, body);
        }

        void EmitCall()
        {
            var next = il.DefineLabel();
            // A wait can jump past the store below, which would leave the last result alive during the call.
            if (keepsLast && waiting.IsNeeded)
            {
                il.Emit(OpCodes.Ldnull);
                il.Emit(OpCodes.Stloc, last);
            }
            site.Emit();
            if (!isByReference) waiting.Emit(il, next, () => EmitJumpIfEmpty(next));
            if (keepsLast) il.Emit(OpCodes.Stloc, last);
            else if (isByReference || waiting.Result != typeof(void)) il.Emit(OpCodes.Pop);
            il.MarkLabel(next);
        }

        void EmitJumpIfEmpty(Label target)
        {
            il.Emit(OpCodes.Ldarg_1);
            il.Emit(OpCodes.Ldc_I8, (long)emptyPointer);
            il.Emit(OpCodes.Conv_I);
            il.Emit(OpCodes.Beq, target);
        }
    }
}
