using System.Reflection.Emit;

namespace Benchbook.Measuring;

/// <summary>
/// Emits calls, in a method whose first parameters are the instance and the array of arguments.
/// Making one emits the code that moves the arguments to locals.
/// </summary>
internal sealed class CallSite
{
    private readonly ILGenerator il;
    private readonly MethodInfo method;
    private readonly Type[] parameters;
    private readonly LocalBuilder[] locals;

    public CallSite(ILGenerator il, MethodInfo method, object?[] arguments)
    {
        (this.il, this.method) = (il, method);
        parameters = Array.ConvertAll(method.GetParameters(), parameter => parameter.ParameterType);
        locals = new LocalBuilder[parameters.Length];
        for (var index = 0; index < locals.Length; index++) locals[index] = Unpack(index, arguments[index]);
    }

    public void Emit()
    {
        if (!method.IsStatic) il.Emit(OpCodes.Ldarg_0);
        for (var index = 0; index < locals.Length; index++)
            il.Emit(parameters[index].IsByRef ? OpCodes.Ldloca : OpCodes.Ldloc, locals[index]);
        if (method.MethodImplementationFlags.HasFlag(MethodImplAttributes.NoInlining)) il.Emit(OpCodes.Call, method);
        else EmitThroughPointer();
    }

    /// <summary>An exported project's compiler marks no benchmark, and the JIT could inline one and drop its work.</summary>
    private void EmitThroughPointer()
    {
        il.Emit(OpCodes.Ldc_I8, (long)method.MethodHandle.GetFunctionPointer());
        il.Emit(OpCodes.Conv_I);
        var convention = method.IsStatic ? CallingConventions.Standard : CallingConventions.HasThis;
        il.EmitCalli(OpCodes.Calli, convention, method.ReturnType, parameters, null);
    }

    private LocalBuilder Unpack(int index, object? argument)
    {
        var parameter = parameters[index];
        var local = il.DeclareLocal(parameter.IsByRef ? parameter.GetElementType()! : parameter);
        if (argument is null) return local;

        var conversion = Discovery.Values.ImplicitConversion(argument.GetType(), local.LocalType);
        il.Emit(OpCodes.Ldarg_1);
        il.Emit(OpCodes.Ldc_I4, index);
        il.Emit(OpCodes.Ldelem_Ref);
        il.Emit(OpCodes.Unbox_Any, conversion is null ? local.LocalType : argument.GetType());
        if (conversion is not null) il.Emit(OpCodes.Call, conversion);
        il.Emit(OpCodes.Stloc, local);
        return local;
    }
}
