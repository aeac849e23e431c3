using System.Reflection.Emit;

namespace Benchbook.Measuring;

/// <summary>Makes a method that has another's signature and does nothing, so that one loop can call either.</summary>
internal static class EmptyTwin
{
    private const MethodImplAttributes AggressiveOptimization = (MethodImplAttributes)512;

    public static MethodInfo Of(MethodInfo method)
    {
        const string Name = "Empty";
        var assembly = AssemblyBuilder.DefineDynamicAssembly(new AssemblyName(Name), AssemblyBuilderAccess.Run);
        var type = assembly.DefineDynamicModule(Name).DefineType(Name, TypeAttributes.Public | TypeAttributes.Abstract);
        var parameters = Array.ConvertAll(method.GetParameters(), parameter => Plain(parameter.ParameterType));
        var twin = type.DefineMethod(Name, MethodAttributes.Public, Plain(method.ReturnType), parameters);
        twin.SetImplementationFlags(AggressiveOptimization);

        var il = twin.GetILGenerator();
        // A local starts as its type's default.
        if (method.ReturnType != typeof(void)) il.Emit(OpCodes.Ldloc, il.DeclareLocal(Plain(method.ReturnType)));
        il.Emit(OpCodes.Ret);
        return type.CreateType()!.GetMethod(Name)!;
    }

    /// <summary>A call passes every reference and every address alike.</summary>
    private static Type Plain(Type type) =>
        type.IsByRef || type.IsPointer ? typeof(IntPtr) : type.IsValueType ? type : typeof(object);
}
