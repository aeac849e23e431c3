using System.Reflection.Emit;

namespace Benchbook.Measuring;

/// <summary>
/// Calls a method once, untimed, and waits for its result. Reflection alone can neither pass a span nor take one back.
/// </summary>
internal sealed class SingleCall
{
    private delegate object? Call(object? instance, object?[] arguments);

    private readonly MethodInfo method;
    private readonly object?[] arguments;
    private readonly Call? call;

    public SingleCall(MethodInfo method, params object?[] arguments)
    {
        (this.method, this.arguments) = (method, arguments);
        if (method.ReturnType != typeof(void) || arguments.Length > 0) call = Emit();
    }

    /// <summary>Whether a result of this type can be given as an object. A span is given as an array.</summary>
    public static bool CanGive(Type result) =>
        IsSpan(result) || !(result == typeof(void) || result.IsPointer || result.IsByRef || result.IsByRefLike);

    public object? On(object? instance) => call is null
        ? method.Invoke(instance, null)
        : call(instance, arguments);

    private Call Emit()
    {
        Type[] signature = [typeof(object), typeof(object[])];
        var emitted =
            new DynamicMethod("SingleCall", typeof(object), signature, typeof(SingleCall).Module, skipVisibility: true);
        var il = emitted.GetILGenerator();
        var (waiting, nothing) = (new Waiting(method), il.DefineLabel());
        var result = waiting.Result;

        new CallSite(il, method, arguments).Emit();
        if (method.ReturnType.IsByRef) il.Emit(OpCodes.Ldobj, method.ReturnType.GetElementType()!);
        waiting.Emit(il, nothing);
        if (IsSpan(result))
        {
            var span = il.DeclareLocal(result);
            il.Emit(OpCodes.Stloc, span);
            il.Emit(OpCodes.Ldloca, span);
            il.Emit(OpCodes.Call, result.GetMethod("ToArray")!);
        }
        else if (CanGive(result) && result.IsValueType) il.Emit(OpCodes.Box, result);

        if (CanGive(result)) il.Emit(OpCodes.Ret);
        else if (result != typeof(void)) il.Emit(OpCodes.Pop);
        il.MarkLabel(nothing);
        il.Emit(OpCodes.Ldnull);
        il.Emit(OpCodes.Ret);
        return (Call)emitted.CreateDelegate(typeof(Call));
    }

    private static bool IsSpan(Type type) => type is { Namespace: "System", Name: "Span`1" or "ReadOnlySpan`1" };
}
