namespace Benchbook.Compiler.Files;

[Flags]
internal enum FileEffects
{
    None = 0,
    Uses = 1,

    /// <summary>Asks now for what was written to reach the disk.</summary>
    Syncs = 2,

    /// <summary>Opens a file so that every later write does.</summary>
    WritesThrough = 4,
}

/// <summary>What the libraries' members do with files.</summary>
internal static class FileCalls
{
    private static readonly HashSet<string> FileTypes =
    [
        "File", "FileStream", "FileInfo", "FileSystemInfo", "Directory", "DirectoryInfo", "RandomAccess",
        "MemoryMappedFile", "MemoryMappedViewAccessor", "MemoryMappedViewStream",
    ];

    private static readonly HashSet<string> NativeSyncs =
        ["fsync", "fdatasync", "msync", "sync", "syncfs", "sync_file_range", "FlushFileBuffers"];

    /// <summary>Spares most sources the search.</summary>
    public static bool MayBeIn(SyntaxTree tree) => tree.GetRoot().DescendantTokens().Any(token =>
        FileTypes.Contains(token.Text)
            || token.Text is "StreamWriter" or "StreamReader" or "GetTempFileName" or "extern");

    public static FileEffects Of(ISymbol symbol, SyntaxNode mention, SemanticModel model)
    {
        const FileEffects Sync = FileEffects.Uses | FileEffects.Syncs;
        if (symbol is IMethodSymbol { IsExtern: true } native && native.GetDllImportData() is { } import)
            return NativeSyncs.Contains(import.EntryPointName ?? native.Name) ? Sync : FileEffects.None;
        if (symbol.ContainingType is not { DeclaringSyntaxReferences.IsEmpty: true, Name: var type })
            return FileEffects.None;
        return (type, symbol.Name) switch
        {
            ("FileOptions", "WriteThrough") => FileEffects.WritesThrough,
            ("FileStream", "Flush") when MayBeTrue(ArgumentOf(mention), model) => Sync,
            ("RandomAccess", "FlushToDisk") or ("MemoryMappedViewAccessor" or "MemoryMappedViewStream", "Flush") =>
                Sync,
            ("StreamWriter" or "StreamReader", ".ctor")
                when symbol is IMethodSymbol { Parameters: [{ Type.SpecialType: SpecialType.System_String }, ..] } =>
                FileEffects.Uses,
            ("Path", "GetTempFileName") => FileEffects.Uses,
            _ => FileTypes.Contains(type) ? FileEffects.Uses : FileEffects.None,
        };
    }

    private static ExpressionSyntax? ArgumentOf(SyntaxNode name) =>
        (name.Parent?.Parent as InvocationExpressionSyntax)?.ArgumentList.Arguments.FirstOrDefault()?.Expression;

    private static bool MayBeTrue(ExpressionSyntax? argument, SemanticModel model) =>
        argument is not null && model.GetConstantValue(argument).Value is not false;
}
