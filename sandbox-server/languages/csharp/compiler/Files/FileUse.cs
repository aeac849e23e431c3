namespace Benchbook.Compiler.Files;

/// <summary>
/// Whether one benchmark can reach a file, or a request to write one to the disk. It follows the code that the
/// benchmark runs, and the code that made the objects which it uses. Of the second kind, only how a file was opened
/// counts: a set-up may sync what it prepares.
/// </summary>
internal sealed class FileUse
{
    private static readonly SymbolEqualityComparer Same = SymbolEqualityComparer.Default;

    private readonly SourceGraph graph;
    private readonly HashSet<ISymbol> run = new(Same), making = new(Same), madeTypes = new(Same);
    private readonly Stack<(ISymbol Symbol, bool IsRun)> pending = new();
    private FileEffects effects;

    private FileUse(SourceGraph graph, INamedTypeSymbol owner, ISymbol benchmark)
    {
        this.graph = graph;
        madeTypes.Add(owner);
        Reach(benchmark.OriginalDefinition, isRun: true);
        while (pending.Count > 0)
        {
            while (pending.TryPop(out var next)) Visit(next.Symbol, next.IsRun);
            FollowOverrides();
        }
    }

    /// <summary>
    /// For each benchmark that has files: its class as reflection names it, its name, and `used` or `synced`.
    /// </summary>
    public static IEnumerable<Json> Describe(Compilation compilation, List<SemanticModel> models)
    {
        if (!models.Exists(model => FileCalls.MayBeIn(model.SyntaxTree))) yield break;
        var graph = new SourceGraph(compilation, models);
        foreach (var owner in Symbols.TypesIn(compilation.Assembly.GlobalNamespace).Where(type => !type.IsAbstract))
        {
            foreach (var benchmark in Symbols.MembersOf(owner).Where(member => member.IsMarked("Benchmark")))
            {
                var effects = new FileUse(graph, owner, benchmark).effects;
                if (!effects.HasFlag(FileEffects.Uses)) continue;
                var use = effects == FileEffects.Uses ? "used" : "synced";
                yield return new Json { ["owner"] = FullNameOf(owner), ["name"] = benchmark.Name, ["use"] = use };
            }
        }
    }

    private static string FullNameOf(ISymbol symbol) => symbol.ContainingSymbol switch
    {
        INamespaceSymbol { IsGlobalNamespace: true } => symbol.MetadataName,
        var outer => $"{FullNameOf(outer)}{(outer is ITypeSymbol ? '+' : '.')}{symbol.MetadataName}",
    };

    private void Reach(ISymbol symbol, bool isRun)
    {
        if (VariableType(symbol) is { } type)
        {
            if (IsPlainData(type)) return;
            isRun = isRun && type.TypeKind == TypeKind.Delegate;
        }
        if ((isRun ? run : making).Add(symbol)) pending.Push((symbol, isRun));
    }

    private void Visit(ISymbol symbol, bool isRun)
    {
        if (symbol is IMethodSymbol { MethodKind: MethodKind.Constructor, ContainingType: var made })
        {
            madeTypes.Add(made);
            // A `using` names no method.
            foreach (var member in Symbols.MembersOf(made).Where(member => isRun && IsDisposal(member)))
                Reach(member.OriginalDefinition, isRun: true);
        }
        var mentions = graph.Of(symbol);
        effects |= isRun ? mentions.Effects : mentions.Effects & ~FileEffects.Syncs;
        foreach (var named in mentions.Symbols) Reach(named, isRun);
    }

    private void FollowOverrides()
    {
        // A library may call its own virtual members at any time.
        var called = graph.Overrides
            .Where(each => run.Contains(each.Of) || (each.Of.DeclaringSyntaxReferences.IsEmpty && !IsDisposal(each.Of)))
            .ToList();
        foreach (var each in called.Where(each => madeTypes.Contains(each.Type))) Reach(each.Member, isRun: true);
        if (pending.Count > 0) return;

        // Where we did not see the object being made, it may be of any type.
        var unseen = called.Where(each => run.Contains(each.Of))
            .GroupBy(each => each.Of, Same)
            .Where(rivals => rivals.Key!.IsAbstract && !rivals.Any(each => madeTypes.Contains(each.Type)));
        foreach (var each in unseen.SelectMany(rivals => rivals).ToList()) Reach(each.Member, isRun: true);
    }

    private static bool IsDisposal(ISymbol member) => member.Name is "Dispose" or "DisposeAsync";

    private static ITypeSymbol? VariableType(ISymbol symbol) => symbol switch
    {
        IFieldSymbol field => field.Type,
        ILocalSymbol local => local.Type,
        IPropertySymbol property when property.ContainingType.GetMembers().OfType<IFieldSymbol>()
            .Any(field => Same.Equals(field.AssociatedSymbol, property)) => property.Type,
        _ => null,
    };

    /// <summary>Numbers and text hold no file, even if they came from one.</summary>
    private static bool IsPlainData(ITypeSymbol type) => type switch
    {
        IArrayTypeSymbol array => IsPlainData(array.ElementType),
        INamedTypeSymbol { IsGenericType: true, TypeKind: not TypeKind.Delegate } generic =>
            generic.DeclaringSyntaxReferences.IsEmpty && generic.TypeArguments.All(IsPlainData),
        _ => type.SpecialType is >= SpecialType.System_Boolean and <= SpecialType.System_String,
    };
}
