using Benchbook.Compiler.Rules;

namespace Benchbook.Compiler;

/// <summary>One source, on its way through Roslyn for one runtime.</summary>
internal sealed class Submission
{
    private readonly CSharpParseOptions parseOptions;
    private readonly CSharpCompilation withoutImports;
    private readonly SuppliedImports imports;

    public Submission(IEnumerable<(string Path, string Text)> files, TargetRuntime target, bool isDebug)
    {
        parseOptions = target.ParseOptions.WithPreprocessorSymbols(
            target.ParseOptions.PreprocessorSymbolNames.Append(isDebug ? "DEBUG" : "RELEASE"));
        Texts = [.. files.Select((file, index) => new ReadersText(index, file.Path, file.Text, parseOptions))];
        imports = target.Imports;

        var options =
            target.Empty.Options.WithOptimizationLevel(isDebug ? OptimizationLevel.Debug : OptimizationLevel.Release);
        withoutImports = target.Empty.WithOptions(options).AddSyntaxTrees(Texts.Select(text => text.Tree));
        Compilation = withoutImports.AddSyntaxTrees(imports.ToTree(parseOptions));

        var hasBenchmarks = BenchmarkRules.BenchmarksIn(Compilation).Any();
        var hasStatements =
            Texts.Exists(text => text.Tree.GetCompilationUnitRoot().Members.Any(SyntaxKind.GlobalStatement));
        var mains = Compilation.GetSymbolsWithName("Main", SymbolFilter.Member).OfType<IMethodSymbol>();
        var hasMain = hasStatements || mains.Any(main => main.IsStatic);
        Kind = hasBenchmarks ? "benchmarks" : hasMain ? "plain" : null;

        if (hasStatements || Kind == "plain")
        {
            withoutImports = withoutImports.WithOptions(options.WithOutputKind(OutputKind.ConsoleApplication));
            Compilation = Compilation.WithOptions(withoutImports.Options);
        }
        ConfiguresInMain = hasBenchmarks && hasMain && Models.Any(ConfiguresRunner);
    }

    public List<ReadersText> Texts { get; }
    public CSharpCompilation Compilation { get; private set; }
    public IEnumerable<SemanticModel> Models => Texts.Select(text => Compilation.GetSemanticModel(text.Tree));

    /// <summary>`benchmarks`, `plain`, or null when there is nothing to run.</summary>
    public string? Kind { get; }

    /// <summary>Main then has to run, to find out what it passes.</summary>
    public bool ConfiguresInMain { get; }

    /// <summary>
    /// Runs one of Roslyn's passes, again if our imports got in its way, and adds the engine's own rules.
    /// </summary>
    public List<Problem> Diagnose(Func<CSharpCompilation, IEnumerable<Diagnostic>> pass)
    {
        // In damaged text, all that follows from the syntax errors is noise.
        if (Texts.SelectMany(SyntaxErrors).ToList() is [_, ..] errors) return errors;

        var diagnostics = pass(Compilation);
        // Errors in declarations hide those in bodies, so yielding may take a second round.
        for (var current = imports; current.YieldingTo(Models, diagnostics) is { } yielded; current = yielded)
        {
            Compilation = withoutImports.AddSyntaxTrees(yielded.ToTree(parseOptions));
            diagnostics = pass(Compilation);
        }

        var ours = BenchmarkRules.Check(Compilation).Concat(Models.SelectMany(WindowsLibraries.Check));
        return [.. Problems(diagnostics), .. ours];
    }

    private List<Problem> SyntaxErrors(ReadersText text)
    {
        const string MisplacedModifier = "CS0106";
        var errors = text.Tree.GetDiagnostics().Where(each => each.Severity == DiagnosticSeverity.Error).ToList();
        // A method that a brace has put outside its class is not to blame for being public.
        var causes = Problems(errors.Where(error => error.Id != MisplacedModifier));
        if (LooseMembers.Strays(text.Tree.GetCompilationUnitRoot()).FirstOrDefault() is { } stray)
        {
            const string Outside = "This member lies outside its class. Look above it for a closing brace too many.";
            causes.Add(new Problem(stray.GetLocation(), Outside));
        }
        return causes.Count > 0 ? causes : Problems(errors);
    }

    private List<Problem> Problems(IEnumerable<Diagnostic> diagnostics) =>
    [
        .. diagnostics
            .Where(each => each.Severity == DiagnosticSeverity.Error
                || (each.Severity == DiagnosticSeverity.Warning
                    && Texts.Exists(text => text.Tree == each.Location.SourceTree)))
            .Select(Problem.From),
    ];

    private static bool ConfiguresRunner(SemanticModel model) =>
        model.SyntaxTree.GetRoot().DescendantNodes().OfType<InvocationExpressionSyntax>()
            .Where(call => call.Expression is MemberAccessExpressionSyntax access
                && access.Name.Identifier.Text is "Run" or "RunAll" or "RunAllJoined")
            .Where(call => model.GetSymbolInfo(call).Symbol?.ContainingAssembly?.Name == "Benchbook.Engine")
            .SelectMany(call => call.ArgumentList.Arguments, (_, argument) => argument.Expression)
            .Any(given => model.GetTypeInfo(given) switch
            {
                { Type: not null, ConvertedType.Name: "IConfig" } => true,
                // Options of its own, and not Main's `args` passed on.
                { ConvertedType: IArrayTypeSymbol { ElementType.SpecialType: SpecialType.System_String } } =>
                    given is not LiteralExpressionSyntax
                    && model.GetSymbolInfo(given).Symbol
                        is not IParameterSymbol { ContainingSymbol.Name: "Main" or "<Main>$" },
                _ => false,
            });
}
