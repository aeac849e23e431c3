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
    private delegate void Loop(object instance, IntPtr method, object?[] arguments, long calls);

    private const long MostEmptyCalls = 32 * 1024;

    private static readonly double NanosecondsPerTick = 1e9 / Stopwatch.Frequency;

    private readonly Loop loop;
    private readonly object instance;
    private readonly IntPtr pointer, emptyPointer;
    private readonly double[] emptyTimes = new double[7];
    private readonly object?[] arguments;

    public CallLoop(object instance, MethodInfo method, object?[] arguments, int unrollFactor)
    {
        (this.instance, this.arguments) = (instance, arguments);
        pointer = method.MethodHandle.GetFunctionPointer();
        emptyPointer = EmptyTwin.Of(method).MethodHandle.GetFunctionPointer();
        loop = Emit(method, arguments, unrollFactor);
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

    private double Time(IntPtr method, long calls)
    {
        var start = Stopwatch.GetTimestamp();
        loop(instance, method, arguments, calls);
        return (Stopwatch.GetTimestamp() - start) * NanosecondsPerTick;
    }

    private static Loop Emit(MethodInfo method, object?[] arguments, int unrollFactor)
    {
        Type[] signature = [typeof(object), typeof(IntPtr), typeof(object[]), typeof(long)];
        var loop =
            new DynamicMethod("CallLoop", typeof(void), signature, typeof(CallLoop).Module, skipVisibility: true);
        var il = loop.GetILGenerator();
        var parameters = Array.ConvertAll(method.GetParameters(), parameter => parameter.ParameterType);
        var locals = new LocalBuilder[parameters.Length];
        for (var index = 0; index < locals.Length; index++)
            locals[index] = Unpack(il, index, arguments[index], parameters[index]);
        var wait = Waiting.MethodFor(method.ReturnType);

        EmitPasses(unrollFactor);
        if (unrollFactor > 1) EmitPasses(1);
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
            il.Emit(OpCodes.Ldarg_0);
            for (var index = 0; index < locals.Length; index++)
                il.Emit(parameters[index].IsByRef ? OpCodes.Ldloca : OpCodes.Ldloc, locals[index]);
            il.Emit(OpCodes.Ldarg_1);
            il.EmitCalli(OpCodes.Calli, CallingConventions.HasThis, method.ReturnType, parameters, null);
            if (wait is not null) il.Emit(OpCodes.Call, wait);
            else if (method.ReturnType != typeof(void)) il.Emit(OpCodes.Pop);
        }
    }

    /// <summary>Moves an argument from the array to a local of the parameter's type, before the loop.</summary>
    private static LocalBuilder Unpack(ILGenerator il, int index, object? argument, Type parameter)
    {
        var local = il.DeclareLocal(parameter.IsByRef ? parameter.GetElementType()! : parameter);
        if (argument is null) return local;

        var conversion = Discovery.Values.ImplicitConversion(argument.GetType(), local.LocalType);
        il.Emit(OpCodes.Ldarg_2);
        il.Emit(OpCodes.Ldc_I4, index);
        il.Emit(OpCodes.Ldelem_Ref);
        il.Emit(OpCodes.Unbox_Any, conversion is null ? local.LocalType : argument.GetType());
        if (conversion is not null) il.Emit(OpCodes.Call, conversion);
        il.Emit(OpCodes.Stloc, local);
        return local;
    }
}
