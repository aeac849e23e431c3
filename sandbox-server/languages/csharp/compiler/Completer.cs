namespace Benchbook.Compiler;

/// <summary>
/// What may be typed at a place, from Roslyn's own name lookup. The editor filters by what is typed already.
/// Roslyn's IDE layer would do more, but the warm compiler would have to hold it in memory.
/// </summary>
internal static class Completer
{
    private const int MostItems = 3000;

    private static readonly SymbolDisplayFormat Signature = SymbolDisplayFormat.MinimallyQualifiedFormat
        .RemoveMemberOptions(SymbolDisplayMemberOptions.IncludeContainingType);

    private static readonly string[] Keywords =
    [
        .. SyntaxFacts.GetReservedKeywordKinds().Select(SyntaxFacts.GetText).Where(word => !word.StartsWith('_')),
        "async", "await", "nameof", "record", "var", "yield",
    ];

    public static IEnumerable<Json> At(Submission submission, ReadersText text, int line, int column)
    {
        var position = text.PositionOf(line, column);
        var root = text.Tree.GetRoot();
        if (position == 0 || IsInCommentOrLiteral(root, position)) return [];

        var model = submission.Compilation.GetSemanticModel(text.Tree);
        var before = root.FindToken(position - 1);
        if (before.SpanStart >= position || (before.Span.End >= position && SyntaxFacts.IsValidIdentifier(before.Text)))
            before = before.GetPreviousToken();

        if (before.IsKind(SyntaxKind.DotToken)) return Describe(MembersAfter(before, model, position));
        if (StartsAttribute(before)) return Attributes(model, position);
        return Keywords.Select(word => new Json { ["label"] = word, ["kind"] = "keyword" })
            .Concat(Describe([.. NamedArgumentsAfter(before, model), .. model.LookupSymbols(position)]));
    }

    private static bool IsInCommentOrLiteral(SyntaxNode root, int position)
    {
        var isInComment = root.FindTrivia(position - 1).Kind()
            is SyntaxKind.SingleLineCommentTrivia or SyntaxKind.MultiLineCommentTrivia or SyntaxKind.DisabledTextTrivia;
        var token = root.FindToken(position - 1);
        var isInToken = token.SpanStart < position && position < token.Span.End;
        return isInComment || (isInToken && token.Parent is LiteralExpressionSyntax or InterpolatedStringTextSyntax);
    }

    private static IEnumerable<ISymbol> MembersAfter(SyntaxToken dot, SemanticModel model, int position)
    {
        var left = dot.Parent switch
        {
            MemberAccessExpressionSyntax access => access.Expression,
            QualifiedNameSyntax name => name.Left,
            MemberBindingExpressionSyntax binding =>
                binding.FirstAncestorOrSelf<ConditionalAccessExpressionSyntax>()?.Expression,
            _ => null,
        };
        if (left is null) return [];

        // A dot at the end of a line joins the next statement, and the two may then parse as a declaration.
        var symbol = model.GetSymbolInfo(left).Symbol
            ?? model.GetSpeculativeSymbolInfo(left.SpanStart, left, SpeculativeBindingOption.BindAsExpression).Symbol;
        if (symbol is INamespaceOrTypeSymbol container) return model.LookupStaticMembers(position, container);

        var type = model.GetTypeInfo(left).Type is { TypeKind: not TypeKind.Error } known
            ? known
            : model.GetSpeculativeTypeInfo(left.SpanStart, left, SpeculativeBindingOption.BindAsExpression).Type;
        if (type is null) return [];
        return model.LookupSymbols(position, type, includeReducedExtensionMethods: true)
            .Where(member => !member.IsStatic && member is not ITypeSymbol);
    }

    private static bool StartsAttribute(SyntaxToken before) =>
        before.Kind() is SyntaxKind.OpenBracketToken or SyntaxKind.CommaToken && before.Parent is AttributeListSyntax;

    private static IEnumerable<Json> Attributes(SemanticModel model, int position) => model
        .LookupNamespacesAndTypes(position)
        .OfType<INamedTypeSymbol>()
        .Where(type => !type.IsAbstract && Symbols.SelfAndBases(type).Any(each => each.Name == nameof(Attribute)))
        .Select(type => new Json
        {
            ["label"] = type.Name.EndsWith(nameof(Attribute)) ? type.Name[..^nameof(Attribute).Length] : type.Name,
            ["kind"] = "annotation",
            ["detail"] = type.ContainingNamespace.IsGlobalNamespace ? null : type.ContainingNamespace.ToDisplayString(),
        });

    /// <summary>Such as `Baseline`, inside `[Benchmark(`.</summary>
    private static IEnumerable<ISymbol> NamedArgumentsAfter(SyntaxToken before, SemanticModel model)
    {
        if (before.Parent is not AttributeArgumentListSyntax { Parent: AttributeSyntax attribute }) return [];
        if (model.GetTypeInfo(attribute).Type is not INamedTypeSymbol type) return [];
        return Symbols.MembersOf(type).OfType<IPropertySymbol>().Where(property => property.SetMethod.IsPublic());
    }

    /// <summary>One item for each name: overloads are folded.</summary>
    private static IEnumerable<Json> Describe(IEnumerable<ISymbol> symbols) => symbols
        .Where(symbol => symbol.CanBeReferencedByName)
        .GroupBy(symbol => symbol.Name)
        .Take(MostItems)
        .Select(overloads => new Json
        {
            ["label"] = overloads.Key,
            ["kind"] = overloads.First() switch
            {
                INamespaceSymbol => "namespace",
                ITypeSymbol or IAliasSymbol => "type",
                IMethodSymbol => "method",
                IPropertySymbol or IEventSymbol => "property",
                IFieldSymbol => "field",
                _ => "variable",
            },
            ["detail"] = DetailOf(overloads.First(), overloads.Count() - 1),
        });

    private static string? DetailOf(ISymbol symbol, int others) => symbol is INamespaceOrTypeSymbol
        ? null
        : symbol.ToDisplayString(Signature).CutTo(300) + (others > 0 ? $" (and {others} more)" : "");
}
