using System;
using System.Collections;
using System.Globalization;
using System.Runtime.CompilerServices;

namespace Benchbook;

/// <summary>
/// A JSON object, written in ASCII as its members are set; null members are left out. Mono has no
/// System.Text.Json, and on .NET loading it takes longer than a first iteration. See also <see cref="EachTurn"/>.
/// </summary>
internal sealed class Json
{
    private byte[] bytes = new byte[256];
    private int length;

    [MethodImpl(EachTurn.CompiledOnce)]
    public Json() => Append('{');

    public object? this[string name]
    {
        [MethodImpl(EachTurn.CompiledOnce)]
        set
        {
            if (value is null) return;
            if (length > 1) Append(',');
            WriteText(name);
            Append(':');
            Write(value);
        }
    }

    /// <summary>With its line break.</summary>
    [MethodImpl(EachTurn.CompiledOnce)]
    public byte[] ToLine()
    {
        var line = new byte[length + 2];
        for (var index = 0; index < length; index++) line[index] = bytes[index];
        (line[length], line[length + 1]) = ((byte)'}', (byte)'\n');
        return line;
    }

    [MethodImpl(EachTurn.CompiledOnce)]
    private void Write(object value)
    {
        switch (value)
        {
            case string text: WriteText(text); break;
            case bool flag: Append(flag ? "true" : "false"); break;
            case int count when count >= 0: WriteDigits(count); break;
            case long count when count >= 0: WriteDigits(count); break;
            case Json nested:
                for (var index = 0; index < nested.length; index++) Append((char)nested.bytes[index]);
                Append('}');
                break;
            default: WriteOther(value); break;
        }
    }

    private void WriteOther(object value)
    {
        switch (value)
        {
            case double number: Append(number.ToString("R", CultureInfo.InvariantCulture)); break;
            case int or long: Append(Convert.ToString(value, CultureInfo.InvariantCulture)!); break;
            case IEnumerable items:
                Append('[');
                var start = length;
                foreach (var item in items)
                {
                    if (length > start) Append(',');
                    Write(item);
                }
                Append(']');
                break;
            default: throw new ArgumentException($"{value.GetType()} has no JSON form.");
        }
    }

    [MethodImpl(EachTurn.CompiledOnce)]
    private void WriteDigits(long count)
    {
        if (count >= 10) WriteDigits(count / 10);
        Append((char)('0' + count % 10));
    }

    [MethodImpl(EachTurn.CompiledOnce)]
    private void WriteText(string text)
    {
        Append('"');
        foreach (var letter in text)
        {
            if (letter is < ' ' or > '~' or '"' or '\\') Append(Escaped(letter));
            else Append(letter);
        }
        Append('"');
    }

    /// <summary>Half of a surrogate pair is escaped like any other, so a pair stays whole.</summary>
    private static string Escaped(char letter) => "\\u" + ((int)letter).ToString("x4");

    [MethodImpl(EachTurn.CompiledOnce)]
    private void Append(string ascii)
    {
        foreach (var letter in ascii) Append(letter);
    }

    [MethodImpl(EachTurn.CompiledOnce | MethodImplOptions.NoInlining)]
    private void Append(char ascii)
    {
        if (length == bytes.Length) Array.Resize(ref bytes, length * 2);
        bytes[length++] = (byte)ascii;
    }
}

internal static class Texts
{
    /// <summary>The runner refuses a message whose texts are too long.</summary>
    public static string CutTo(this string text, int length) =>
        text.Length <= length ? text : text.Substring(0, length - 1) + "…";
}
