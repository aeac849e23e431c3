using System.IO;

namespace Benchbook.Compiler;

/// <summary>A runtime to compile for. Its assemblies are read once and shared by every compilation.</summary>
internal sealed class TargetRuntime
{
    public TargetRuntime(string runtime, string referenceList, string[] imports)
    {
        // AssemblyMetadata maps a file into memory, where MetadataReference.CreateFromFile would copy it.
        var references =
            File.ReadAllLines(referenceList).Select(path => AssemblyMetadata.CreateFromFile(path).GetReference());
        Empty = CSharpCompilation.Create("Source", references: references, options: new CSharpCompilationOptions(
            OutputKind.DynamicallyLinkedLibrary,
            allowUnsafe: true,
            // `string?` is welcome, but code from before nullable types earns no warnings.
            nullableContextOptions: NullableContextOptions.Annotations,
            concurrentBuild: false));
        ParseOptions = new CSharpParseOptions(
            LanguageVersion.Latest, DocumentationMode.None, preprocessorSymbols: SymbolsOf(runtime));
        Imports = SuppliedImports.For(Empty, imports);
    }

    public CSharpCompilation Empty { get; }
    public CSharpParseOptions ParseOptions { get; }
    public SuppliedImports Imports { get; }

    /// <summary>What the SDK would define for a project that targets the runtime.</summary>
    private static IEnumerable<string> SymbolsOf(string runtime)
    {
        if (runtime.Split('-') is not ["dotnet", var version]) return ["TRACE", "MONO", "NETFRAMEWORK"];
        var major = int.Parse(version);
        var earlier = Enumerable.Range(5, major - 4).Select(each => $"NET{each}_0_OR_GREATER");
        string[] core = ["NETCOREAPP", "NETCOREAPP2_1_OR_GREATER", "NETCOREAPP3_0_OR_GREATER", "NETCOREAPP3_1_OR_GREATER"];
        return ["TRACE", "NET", $"NET{major}_0", .. earlier, .. core];
    }
}
