using System.Globalization;

namespace Benchbook.Compiler;

/// <summary>An error or a warning, Roslyn's or our own, at a place that the reader can see.</summary>
internal sealed record Problem(string? File, LinePosition Place, string Message, bool IsError = true)
{
    private const int MostShown = 100;

    /// <summary>What lies in none of the reader's files is put at the start of the main one.</summary>
    public static Problem At(List<ReadersText> texts, Location location, string message, bool isError = true) =>
        texts.Find(each => each.Tree == location.SourceTree) is { } text
            ? new(text.File, text.PlaceOf(location), message, isError)
            : new(File: null, default, message, isError);

    public static Problem From(Diagnostic diagnostic, List<ReadersText> texts) => At(
        texts,
        diagnostic.Location,
        $"{diagnostic.GetMessage(CultureInfo.InvariantCulture).CutTo(1000)} ({diagnostic.Id}){HintFor(diagnostic)}",
        diagnostic.Severity == DiagnosticSeverity.Error);

    /// <summary>In the order of the files' paths and texts. If there are too many, warnings give way to errors.</summary>
    public static IEnumerable<Json> Describe(IEnumerable<Problem> problems) => problems
        .Distinct()
        .OrderBy(problem => !problem.IsError).ThenBy(problem => (problem.File, problem.Place))
        .Take(MostShown)
        .OrderBy(problem => (problem.File, problem.Place))
        .Select(problem => new Json
        {
            ["file"] = problem.File,
            ["line"] = problem.Place.Line + 1,
            ["column"] = problem.Place.Character + 1,
            ["severity"] = problem.IsError ? "error" : "warning",
            ["message"] = problem.Message.CutTo(2000),
        });

    private static string HintFor(Diagnostic diagnostic)
    {
        var place = diagnostic.Location;
        var node = place.SourceTree?.GetRoot().FindToken(place.SourceSpan.Start, findInsideTrivia: true).Parent;
        var wantsLibrary = node is ReferenceDirectiveTriviaSyntax or IgnoredDirectiveTriviaSyntax
            || (diagnostic.Id is "CS0246" or "CS0234" && node?.FirstAncestorOrSelf<UsingDirectiveSyntax>() is not null);
        return wantsLibrary ? ". Only the runtime's own libraries are available: NuGet packages are not." : "";
    }
}
