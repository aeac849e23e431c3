using System.Text;

namespace Benchbook.Compiler;

/// <summary>
/// The reader's text and its syntax tree. Methods that were pasted with no class are given one here, without a
/// line break, and positions are translated back to the text as the reader sees it.
/// </summary>
internal sealed class ReadersText
{
    private const string FileName = "Source.cs";

    private readonly SourceText original;
    private readonly List<TextChange> insertions;

    public ReadersText(string source, CSharpParseOptions options)
    {
        original = SourceText.From(source.TrimStart('\uFEFF'), Encoding.UTF8);
        Tree = CSharpSyntaxTree.ParseText(original, options, FileName);
        insertions = LooseMembers.Wrapping(Tree.GetCompilationUnitRoot());
        if (insertions.Count > 0)
            Tree = CSharpSyntaxTree.ParseText(original.WithChanges(insertions), options, FileName);
    }

    public SyntaxTree Tree { get; }

    /// <summary>Where the reader sees this place. Their own #line directives are not followed.</summary>
    public LinePosition PlaceOf(Location location)
    {
        if (location.SourceTree != Tree) return default;
        var position = location.SourceSpan.Start;
        foreach (var insertion in insertions)
        {
            if (position > insertion.Span.Start)
                position = Math.Max(insertion.Span.Start, position - insertion.NewText!.Length);
        }
        return original.Lines.GetLinePosition(position);
    }

    /// <summary>
    /// The position in the tree of a line and column, which count from 1 and may lie beyond the text.
    /// </summary>
    public int PositionOf(int line, int column)
    {
        var found = original.Lines[Math.Min(line, original.Lines.Count) - 1];
        var position = found.Start + Math.Min(column - 1, found.Span.Length);
        return position + insertions.Where(each => each.Span.Start < position).Sum(each => each.NewText!.Length);
    }
}
