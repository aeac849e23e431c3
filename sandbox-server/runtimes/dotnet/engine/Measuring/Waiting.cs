using System.Reflection.Emit;
using System.Threading;

namespace Benchbook.Measuring;

/// <summary>
/// Waits for whatever `await` would take, and again if the result is such a thing too. Waiting allocates nothing.
/// </summary>
internal sealed class Waiting
{
    /// <summary>An awaitable may have itself as its result.</summary>
    private const int MostLayers = 4;

    private const BindingFlags Members = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance;

    private static readonly SemaphoreSlim Completion = new(0);
    private static readonly Action Complete = () => Completion.Release();

    private readonly List<Layer> layers = [];

    private sealed record Layer(Type Awaitable, MethodInfo GetAwaiter, MethodInfo IsCompleted, MethodInfo GetResult);

    public Waiting(MethodInfo method)
    {
        Result = method.ReturnType.IsByRef ? method.ReturnType.GetElementType()! : method.ReturnType;
        while (layers.Count < MostLayers && LayerOf(Result, method.Module.Assembly) is { } layer)
        {
            layers.Add(layer);
            Result = layer.GetResult.ReturnType;
        }
    }

    public bool IsNeeded => layers.Count > 0;

    /// <summary>The type of what is left when all the waiting is over.</summary>
    public Type Result { get; }

    public static bool CanBeAwaited(Type type, Assembly code) => LayerOf(type, code) is not null;

    /// <summary>Replaces the awaitable on the stack by its result, or jumps to `nothing` with an empty stack.</summary>
    public void Emit(ILGenerator il, Label nothing)
    {
        foreach (var layer in layers)
        {
            var awaitable = il.DeclareLocal(layer.Awaitable);
            var awaiter = il.DeclareLocal(layer.GetAwaiter.ReturnType);
            var completed = il.DefineLabel();
            il.Emit(OpCodes.Stloc, awaitable);
            if (!layer.Awaitable.IsValueType)
            {
                il.Emit(OpCodes.Ldloc, awaitable);
                il.Emit(OpCodes.Brfalse, nothing);
            }

            EmitCall(il, awaitable, layer.GetAwaiter);
            il.Emit(OpCodes.Stloc, awaiter);
            EmitCall(il, awaiter, layer.IsCompleted);
            il.Emit(OpCodes.Brtrue, completed);
            var isCritical = typeof(ICriticalNotifyCompletion).IsAssignableFrom(awaiter.LocalType);
            var block = typeof(Waiting).GetMethod(isCritical ? nameof(BlockUnsafely) : nameof(Block))!;
            il.Emit(OpCodes.Ldloca, awaiter);
            il.Emit(OpCodes.Call, block.MakeGenericMethod(awaiter.LocalType));
            il.MarkLabel(completed);
            EmitCall(il, awaiter, layer.GetResult);
        }
    }

    public static void Block<T>(ref T awaiter) where T : INotifyCompletion
    {
        var context = LeaveContext();
        awaiter.OnCompleted(Complete);
        AwaitCompletion(context);
    }

    public static void BlockUnsafely<T>(ref T awaiter) where T : ICriticalNotifyCompletion
    {
        var context = LeaveContext();
        awaiter.UnsafeOnCompleted(Complete);
        AwaitCompletion(context);
    }

    /// <summary>Our own continuation must not travel through a context that the benchmark has installed.</summary>
    private static SynchronizationContext? LeaveContext()
    {
        var context = SynchronizationContext.Current;
        if (context is not null) SynchronizationContext.SetSynchronizationContext(null);
        return context;
    }

    private static void AwaitCompletion(SynchronizationContext? context)
    {
        if (context is not null) SynchronizationContext.SetSynchronizationContext(context);
        Completion.Wait();
    }

    private static void EmitCall(ILGenerator il, LocalBuilder target, MethodInfo method)
    {
        var isStruct = target.LocalType.IsValueType;
        var receiver = method.IsStatic ? method.GetParameters()[0].ParameterType : null;
        il.Emit(receiver?.IsByRef ?? isStruct ? OpCodes.Ldloca : OpCodes.Ldloc, target);
        if (isStruct && receiver is { IsByRef: false, IsValueType: false }) il.Emit(OpCodes.Box, target.LocalType);
        il.Emit(method.IsStatic || isStruct ? OpCodes.Call : OpCodes.Callvirt, method);
    }

    private static Layer? LayerOf(Type type, Assembly code)
    {
        if (type == typeof(void) || type.IsPrimitive) return null;
        if ((MethodOf(type, "GetAwaiter") ?? ExtensionFor(type, code)) is not { } getAwaiter) return null;
        var awaiter = getAwaiter.ReturnType;
        return typeof(INotifyCompletion).IsAssignableFrom(awaiter)
            && MethodOf(awaiter, "get_IsCompleted") is { } isCompleted
            && MethodOf(awaiter, "GetResult") is { } getResult
            ? new Layer(type, getAwaiter, isCompleted, getResult)
            : null;
    }

    private static MethodInfo? MethodOf(Type type, string name)
    {
        var method = type.GetMethod(name, Members, null, Type.EmptyTypes, null);
        if (method is not null || !type.IsInterface) return method;
        return type.GetInterfaces().Select(inherited => MethodOf(inherited, name))
            .FirstOrDefault(found => found is not null);
    }

    private static MethodInfo? ExtensionFor(Type type, Assembly code)
    {
        if (!code.IsDefined(typeof(ExtensionAttribute))) return null;
        return code.GetTypes()
            .Where(owner => owner.IsAbstract && owner.IsSealed)
            .SelectMany(owner => owner.GetMethods(BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Static))
            .Where(method => method.Name == "GetAwaiter" && method.IsDefined(typeof(ExtensionAttribute)))
            .SelectMany(method => Instantiations(method, type))
            .FirstOrDefault(method => method.GetParameters() is [{ ParameterType: var receiver }]
                && (receiver.IsByRef ? receiver.GetElementType()! : receiver).IsAssignableFrom(type));
    }

    /// <summary>Guesses that a generic extension has the type arguments of the type that it extends.</summary>
    private static MethodInfo[] Instantiations(MethodInfo method, Type type)
    {
        try
        {
            return [method.IsGenericMethodDefinition ? method.MakeGenericMethod(type.GetGenericArguments()) : method];
        }
        catch (ArgumentException)
        {
            return [];
        }
    }
}
