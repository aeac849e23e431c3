using System.IO;
using System.Reflection;
using System.Reflection.Metadata;
using System.Reflection.Metadata.Ecma335;
using System.Reflection.PortableExecutable;

namespace Benchbook.Compiler;

/// <summary>
/// Marks each benchmark as not to be inlined, so that the engine can call it directly. It changes the compiled
/// assembly, since an attribute in the source would move the reader's columns and clash with one of their own.
/// </summary>
internal static class NoInlining
{
    /// <summary>In a row of the MethodDef table, ImplFlags follows the four bytes of the RVA (ECMA-335, II.22.26).</summary>
    private const int FlagsOffset = 4;

    public static byte[] MarkBenchmarks(byte[] assembly, Submission submission)
    {
        var methods = Symbols.TypesIn(submission.Compilation.Assembly.GlobalNamespace)
            .SelectMany(type => type.GetMembers().OfType<IMethodSymbol>());
        var names = methods.Where(IsCalledByEngine)
            .Select(method => (method.ContainingType.MetadataName, method.MetadataName)).ToHashSet();
        using var file = new PEReader(new MemoryStream(assembly, writable: false));
        var metadata = file.GetMetadataReader();
        var table = file.PEHeaders.MetadataStartOffset + metadata.GetTableMetadataOffset(TableIndex.MethodDef);
        var marked = (byte[])assembly.Clone();

        foreach (var handle in metadata.MethodDefinitions)
        {
            var method = metadata.GetMethodDefinition(handle);
            var type = metadata.GetTypeDefinition(method.GetDeclaringType());
            var isHelper = method.GetCustomAttributes().Count == 0 && !method.Attributes.HasFlag(MethodAttributes.Virtual);
            if (isHelper || !names.Contains((metadata.GetString(type.Name), metadata.GetString(method.Name)))) continue;
            var row = table + (MetadataTokens.GetRowNumber(handle) - 1) * metadata.GetTableRowSize(TableIndex.MethodDef);
            var flags = method.ImplAttributes & ~MethodImplAttributes.AggressiveInlining | MethodImplAttributes.NoInlining;
            BitConverter.TryWriteBytes(marked.AsSpan(row + FlagsOffset), (ushort)flags);
        }
        return marked;
    }

    /// <summary>A fixture that is inlined would be missing from the stack trace of its exception.</summary>
    private static bool IsCalledByEngine(IMethodSymbol method) =>
        method.IsMarked("Benchmark") || method.IsMarked("Targeted")
        || (method.OverriddenMethod is { } overridden && IsCalledByEngine(overridden));
}
