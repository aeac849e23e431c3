namespace Benchbook.Compiler;

/// <summary>
/// The using lines that a listing leaves out. They lie in a file of their own, so no line of the reader's moves.
/// </summary>
internal sealed class SuppliedImports(IReadOnlyList<string> imports)
{
    /// <summary>Roslyn's errors for an ambiguous type, call and member.</summary>
    private static readonly string[] Ambiguities = ["CS0104", "CS0121", "CS0229"];

    /// <summary>Those that the runtime has: Mono lacks the intrinsics.</summary>
    public static SuppliedImports For(Compilation compilation, string[] imports)
    {
        return new([.. imports.Where(import => import.StartsWith("static ") || Exists(import))]);

        bool Exists(string name) => name.Split('.').Aggregate(
            (INamespaceSymbol?)compilation.GlobalNamespace,
            (outer, part) => outer?.GetMembers(part).OfType<INamespaceSymbol>().FirstOrDefault()) is not null;
    }

    public SyntaxTree ToTree(CSharpParseOptions options) =>
        CSharpSyntaxTree.ParseText(
            string.Concat(imports.Select(import => $"global using {import};\n")), options,
            encoding: System.Text.Encoding.UTF8);

    /// <summary>
    /// Where a name is ambiguous between an import of ours and one of the reader's, the reader's wins.
    /// Gives null when we are not to blame for any of these errors.
    /// </summary>
    public SuppliedImports? YieldingTo(IEnumerable<SemanticModel> models, IEnumerable<Diagnostic> diagnostics)
    {
        var changed = imports.ToList();
        foreach (var model in models) Yield(model, diagnostics, changed);
        changed = [.. changed.Distinct()];
        return changed.SequenceEqual(imports) ? null : new(changed);
    }

    private void Yield(SemanticModel model, IEnumerable<Diagnostic> diagnostics, List<string> changed)
    {
        var root = model.SyntaxTree.GetRoot();
        var written = root.DescendantNodes(node => node is CompilationUnitSyntax or BaseNamespaceDeclarationSyntax)
            .OfType<UsingDirectiveSyntax>()
            .Select(directive => $"{directive.StaticKeyword} {directive.NamespaceOrType}".Trim())
            .ToHashSet();

        foreach (var error in diagnostics.Where(each => Ambiguities.Contains(each.Id)))
        {
            if (error.Location.SourceTree != model.SyntaxTree) continue;
            var name = root.FindNode(error.Location.SourceSpan, getInnermostNodeForTie: true);
            var candidates = model.GetSymbolInfo(name).CandidateSymbols
                .Select(each => each is IMethodSymbol { MethodKind: MethodKind.Constructor } ? each.ContainingType : each)
                .Distinct(SymbolEqualityComparer.Default)
                .ToLookup(symbol => imports.Contains(ImportOf(symbol)) && !written.Contains(ImportOf(symbol)));
            var (ours, theirs) = (candidates[true].ToList(), candidates[false].ToList());
            if (ours.Count == 0 || theirs.Count == 0) continue;

            // An alias settles one name and keeps the rest of our namespace. Only a plain type can have one.
            if (theirs is [INamedTypeSymbol { IsGenericType: false } type])
                changed.Add($"@{type.Name} = global::{type.ToDisplayString()}");
            else
                changed.RemoveAll(import => ours.Exists(symbol => ImportOf(symbol) == import));
        }
    }

    private static string ImportOf(ISymbol symbol) =>
        symbol is INamedTypeSymbol or IMethodSymbol { IsExtensionMethod: true }
            ? symbol.ContainingNamespace.ToDisplayString()
            : $"static {symbol.ContainingType?.ToDisplayString()}";
}
