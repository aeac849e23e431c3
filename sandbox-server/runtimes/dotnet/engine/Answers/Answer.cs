using System.Collections;
using System.Text;
using Benchbook.Discovery;
using Benchbook.Measuring;

namespace Benchbook.Answers;

/// <summary>What a benchmark returned: a text for people, and a digest for comparing.</summary>
internal sealed record Answer(string Text, Digest? Digest, bool IsDecimal)
{
    private const int MostCharacters = 200, MostDepth = 3;

    /// <summary>A collection's further parts are left out once its text is this long.</summary>
    private const int EnoughCharacters = 60;

    /// <summary>Sets up a new instance, and makes one call.</summary>
    public static Answer OfFirstCall(BenchmarkMethod benchmark, string combination)
    {
        var instance = new BenchmarkInstance(benchmark, benchmark.Read(combination));
        instance.SetUp();
        var answer = OfCall(benchmark, instance);
        instance.CleanUp();
        return answer;
    }

    /// <summary>The value is read before any clean-up, which may clear it.</summary>
    public static Answer OfCall(BenchmarkMethod benchmark, BenchmarkInstance instance)
    {
        instance.SetUpIteration();
        var value = new SingleCall(benchmark.Method, instance.Arguments).On(instance.Target);
        var (forms, text) = (new Forms(benchmark.Owner.Type.Assembly), new StringBuilder());
        Write(value, forms, text, 0);
        var answer = new Answer(text.ToString().CutTo(MostCharacters), Digest.Of(value, forms), value is decimal);
        instance.CleanUpIteration();
        return answer;
    }

    private static void Write(object? value, Forms forms, StringBuilder text, int depth)
    {
        var form = forms.Of(value);
        if (value is char letter) text.Append('\'').Append(Escape(letter)).Append('\'');
        else if (form.Kind == Kind.Null) text.Append("null");
        else if (form.Kind == Kind.Number) text.Append(Numbers.Text(form.Content!));
        else if (form.Kind == Kind.Word) text.Append(form.Content);
        else if (form.Kind == Kind.Text) text.Append('"').Append(Escape((string)form.Content!)).Append('"');
        else if (form.Kind == Kind.Opaque)
            text.Append(value is Type type ? $"typeof({Names.Of(type)})" : Names.Of(value!.GetType()));
        else if (depth == MostDepth) text.Append('…');
        else WriteParts(form, forms, text, depth);
    }

    private static void WriteParts(Form form, Forms forms, StringBuilder text, int depth)
    {
        var brackets = form.Kind switch { Kind.List => "[]", Kind.Fields => "()", _ => "{}" };
        text.Append(form.Variant?.Label).Append(brackets[0]);
        var index = 0;
        foreach (var part in form.Parts)
        {
            if (index > 0) text.Append(", ");
            if (text.Length > EnoughCharacters)
            {
                text.Append('…');
                if (form.Kind != Kind.Fields && form.Parts is ICollection all) text.Append($" {all.Count} in all");
                break;
            }
            if (form.Labels is { } labels) text.Append(labels[index]).Append(": ");
            if (form.Kind == Kind.Map && forms.Of(part).Content is IList { Count: 2 } pair)
            {
                Write(pair[0], forms, text, depth + 1);
                Write(pair[1], forms, text.Append(": "), depth + 1);
            }
            else Write(part, forms, text, depth + 1);
            index++;
        }
        text.Append(brackets[1]);
    }

    private static string Escape(string text) => string.Concat(text.CutTo(MostCharacters / 2).Select(Escape));

    private static string Escape(char letter) => letter switch
    {
        '"' or '\\' => $"\\{letter}",
        '\n' => "\\n",
        _ => char.IsControl(letter) ? $"\\u{(int)letter:x4}" : letter.ToString(),
    };
}
