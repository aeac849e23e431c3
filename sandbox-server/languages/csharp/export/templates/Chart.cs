namespace Benchbook;

/// <summary>Prints what Benchbook would draw: the name, any x, the value and the unit, with tabs between.</summary>
public static class Chart
{
    public static void Add(string name, double value, string unit = "") => Print($"{name}\t{value}\t{unit}");

    public static void Add(string name, double x, double value, string unit) => Print($"{name}\t{x}\t{value}\t{unit}");

    private static void Print(FormattableString line) => Console.WriteLine(FormattableString.Invariant(line));
}
