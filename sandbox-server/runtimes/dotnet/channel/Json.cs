using System;
using System.Collections;
using System.Globalization;
using System.Text;

namespace Benchbook;

/// <summary>
/// A JSON object, written as its members are set; null members are left out. Mono has no
/// System.Text.Json, and on .NET loading it takes longer than a first iteration.
/// </summary>
internal sealed class Json
{
    private readonly StringBuilder members = new();

    public object? this[string name]
    {
        set
        {
            if (value is null) return;
            if (members.Length > 0) members.Append(',');
            WriteText(name);
            members.Append(':');
            Write(value);
        }
    }

    public override string ToString() => "{" + members + "}";

    private void Write(object value)
    {
        switch (value)
        {
            case string text: WriteText(text); break;
            case bool flag: members.Append(flag ? "true" : "false"); break;
            case double number: members.Append(number.ToString("R", CultureInfo.InvariantCulture)); break;
            case int or long: members.Append(Convert.ToString(value, CultureInfo.InvariantCulture)); break;
            case Json nested: members.Append(nested.ToString()); break;
            case IEnumerable items: WriteArray(items); break;
            default: throw new ArgumentException($"{value.GetType()} has no JSON form.");
        }
    }

    private void WriteArray(IEnumerable items)
    {
        members.Append('[');
        var separator = "";
        foreach (var item in items)
        {
            members.Append(separator);
            Write(item);
            separator = ",";
        }
        members.Append(']');
    }

    private void WriteText(string text)
    {
        members.Append('"');
        foreach (var letter in text)
        {
            if (letter is < ' ' or '"' or '\\') members.Append("\\u").Append(((int)letter).ToString("x4"));
            else members.Append(letter);
        }
        members.Append('"');
    }
}

internal static class Texts
{
    /// <summary>The runner refuses a message whose texts are too long.</summary>
    public static string CutTo(this string text, int length) =>
        text.Length <= length ? text : text.Substring(0, length - 1) + "…";
}
