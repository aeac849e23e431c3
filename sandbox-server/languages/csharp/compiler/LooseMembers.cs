namespace Benchbook.Compiler;

/// <summary>Finds a class for benchmark methods, or a Main, that came without one.</summary>
internal static class LooseMembers
{
    private const string UnmatchedBrace = "CS1022";

    /// <summary>The text to insert, in order. Each run of loose members becomes one part of a partial class.</summary>
    public static List<TextChange> Wrapping(CompilationUnitSyntax root)
    {
        if (ClassNameFor(root) is not { } name) return [];
        var taken = root.DescendantTokens().Where(NamesMember).Select(token => token.Text).ToHashSet();
        while (taken.Contains(name)) name += "_";

        var members = root.Members;
        var insertions = new List<TextChange>();
        for (var index = 0; index < members.Count; index++)
        {
            if (!IsLoose(members[index])) continue;
            if (index == 0 || !IsLoose(members[index - 1]))
                insertions.Add(new(new TextSpan(members[index].SpanStart, 0), $"public partial class {name} {{ "));
            if (index == members.Count - 1 || !IsLoose(members[index + 1]))
                insertions.Add(new(new TextSpan(members[index].Span.End, 0), " }"));
        }
        return insertions;
    }

    /// <summary>
    /// Benchmark methods that were left outside their class, which a stray brace has closed too early.
    /// </summary>
    public static IEnumerable<AttributeSyntax> Strays(CompilationUnitSyntax root) =>
        HasBenchmarkClass(root) ? root.Members.Where(IsLoose).SelectMany(EngineAttributesIn) : [];

    private static bool HasBenchmarkClass(CompilationUnitSyntax root) =>
        root.Members.Any(member => !IsLoose(member) && EngineAttributesIn(member).Any());

    private static string? ClassNameFor(CompilationUnitSyntax root)
    {
        var loose = root.Members.Where(IsLoose).ToList();
        if (loose.Count == 0) return null;
        // Members after their class, or a brace that closes nothing, mean damage. We do not guess at a repair.
        if (HasBenchmarkClass(root) || root.GetDiagnostics().Any(error => error.Id == UnmatchedBrace)) return null;
        if (loose.SelectMany(EngineAttributesIn).Any()) return "Benchmarks";

        var statements = loose.OfType<GlobalStatementSyntax>().Select(global => global.Statement).ToList();
        var hasMain = statements.OfType<LocalFunctionStatementSyntax>()
            .Any(method => method.Identifier.Text == "Main" && method.Modifiers.Any(SyntaxKind.StaticKeyword));
        var onlyDeclares = statements.All(each => each is LocalFunctionStatementSyntax or LocalDeclarationStatementSyntax);
        return hasMain && onlyDeclares ? "Program" : null;
    }

    private static bool IsLoose(MemberDeclarationSyntax member) =>
        member is not (BaseTypeDeclarationSyntax or BaseNamespaceDeclarationSyntax or DelegateDeclarationSyntax);

    private static bool NamesMember(SyntaxToken token) => token.Parent
        is (MemberDeclarationSyntax and not (ConstructorDeclarationSyntax or DestructorDeclarationSyntax))
        or LocalFunctionStatementSyntax or VariableDeclaratorSyntax;

    private static IEnumerable<AttributeSyntax> EngineAttributesIn(MemberDeclarationSyntax member) => member
        .DescendantNodes()
        .OfType<AttributeSyntax>()
        .Where(each => each.Name.GetLastToken().Text is "Benchmark" or "BenchmarkAttribute" or "GlobalSetup" or "Params");
}
