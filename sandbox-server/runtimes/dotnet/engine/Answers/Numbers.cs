using System.Globalization;
using System.Numerics;

namespace Benchbook.Answers;

/// <summary>Numbers by their value, whichever type holds them.</summary>
internal static class Numbers
{
    /// <summary>Writing a longer one in digits could take seconds.</summary>
    private const int MostBytesShown = 80;

    public static bool Includes(Type type) =>
        Type.GetTypeCode(type) is >= TypeCode.Char and <= TypeCode.Decimal
        || type.FullName is "System.Numerics.BigInteger" or "System.Int128" or "System.UInt128" or "System.Half";

    /// <summary>Null unless it is whole and fits.</summary>
    public static long? AsLong(object number) => number switch
    {
        ulong value => value <= long.MaxValue ? (long)value : null,
        float or double => Convert.ToDouble(number) is var real && real == Math.Floor(real) && Math.Abs(real) < 9e18
            ? (long)real
            : null,
        IConvertible value and not decimal => value.ToInt64(null),
        _ => long.TryParse(Text(number), NumberStyles.AllowLeadingSign, CultureInfo.InvariantCulture, out var parsed)
            ? parsed
            : null,
    };

    /// <summary>Whether the same sum in another order could have come out a little different.</summary>
    public static bool MayBeRounded(object number) => number switch
    {
        // With few bits left for a fraction, a value may be whole only because its last digits are lost.
        float value => value != Math.Floor(value) || Math.Abs(value) >= 1 << 20,
        double value => value != Math.Floor(value) || Math.Abs(value) >= 1L << 49,
        _ => number.GetType().Name == "Half",
    };

    /// <summary>Equal for equal numbers that are not longs.</summary>
    public static string Key(object number) => number switch
    {
        float or double => Convert.ToDouble(number) is var real && double.IsNaN(real)
            ? "NaN"
            : BitConverter.DoubleToInt64Bits(real).ToString(CultureInfo.InvariantCulture) + " as bits",
        _ => LongBytesOf(number) is { } bytes ? Convert.ToBase64String(bytes) : Text(number),
    };

    public static string Text(object number)
    {
        if (number is float or double)
        {
            var digits = ((IFormattable)number).ToString("R", CultureInfo.InvariantCulture);
            // The point tells a verdict that the last digits may be rounded.
            return MayBeRounded(number) && digits.TrimStart('-').All(char.IsDigit) ? digits + ".0" : digits;
        }
        if (LongBytesOf(number) is { } bytes) return $"a number of {bytes.Length} bytes";
        var text = Convert.ToString(number, CultureInfo.InvariantCulture)!;
        return number is decimal && text.Contains(".") ? text.TrimEnd('0').TrimEnd('.') : text;
    }

    private static byte[]? LongBytesOf(object number) =>
        number is not IConvertible && BytesOf(number) is { Length: > MostBytesShown } bytes ? bytes : null;

    // Apart, so that its assembly is loaded only for those who need it.
    private static byte[]? BytesOf(object number) => (number as BigInteger?)?.ToByteArray();
}
