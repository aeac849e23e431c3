namespace Benchbook.Compiler.Rules;

/// <summary>
/// Types that promise work and do none until they are read. The engine catches those that a declared type hides
/// (UnfinishedWork.cs).
/// </summary>
internal static class LazyResults
{
    /// <summary>An awaitable may have itself as its result.</summary>
    private const int MostLayers = 4;

    private static readonly string[] LibraryTypes =
    [
        "IOrderedEnumerable", "IQueryable", "ParallelQuery", "Lazy", "IAsyncEnumerable", "IObservable",
        "ConfiguredCancelableAsyncEnumerable", "MatchCollection", "FileSystemEnumerable",
    ];

    /// <summary>The lazy type that a method gives once it has been awaited, if it gives one.</summary>
    public static ITypeSymbol? In(ITypeSymbol result)
    {
        for (var layer = 0; layer < MostLayers && ResultOf(result, "GetAwaiter") is { } awaiter; layer++)
            result = ResultOf(awaiter, "GetResult") ?? result;
        if (result is INamedTypeSymbol { OriginalDefinition.SpecialType: SpecialType.System_Nullable_T } nullable)
            result = nullable.TypeArguments[0];
        if (result is INamedTypeSymbol { IsTupleType: true } tuple)
            return tuple.TupleElements.Select(element => In(element.Type)).FirstOrDefault(lazy => lazy is not null);
        return IsLazy(result) || IsOwnQuery(result) ? result : null;
    }

    private static bool IsLazy(ITypeSymbol type) =>
        // As in BenchmarkDotNet, even if what it returns is a list.
        (type.Name == "IEnumerable" && IsLibrarys(type))
        || Family(type).Any(each => IsLibrarys(each) && LibraryTypes.Contains(each.Name))
        || (Has(type, "Current") && (Has(type, "MoveNext") || Has(type, "MoveNextAsync")));

    /// <summary>
    /// A sequence that does not know its size, and holds a function or a query to get its items from.
    /// </summary>
    private static bool IsOwnQuery(ITypeSymbol type) =>
        !IsLibrarys(type) && (Has(type, "GetEnumerator") || Has(type, "GetAsyncEnumerator"))
        && !Has(type, "Count") && !Has(type, "Length")
        && Family(type).SelectMany(each => each.GetMembers()).OfType<IFieldSymbol>()
            .Any(field => !field.IsStatic && (field.Type.Name is "Func" or "Predicate" || IsLazy(field.Type)));

    private static bool IsLibrarys(ITypeSymbol type) => type.DeclaringSyntaxReferences.IsEmpty;

    private static IEnumerable<INamedTypeSymbol> Family(ITypeSymbol type) =>
        Symbols.SelfAndBases(type as INamedTypeSymbol).Concat(type.AllInterfaces);

    private static bool Has(ITypeSymbol type, string member) =>
        Family(type).Any(each => !each.GetMembers(member).IsEmpty);

    private static ITypeSymbol? ResultOf(ITypeSymbol type, string method) => Family(type)
        .SelectMany(each => each.GetMembers(method)).OfType<IMethodSymbol>()
        .FirstOrDefault(each => each.Parameters.IsEmpty)?.ReturnType;
}
