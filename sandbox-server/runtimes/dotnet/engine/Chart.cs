namespace Benchbook;

/// <summary>Lets a plain program put its own numbers on the chart.</summary>
public static class Chart
{
    private const int LongestName = 200;
    private const double Largest = 1e30;

    private static bool hasExplained;

    /// <summary>A benchmark's chart is the engine's to fill.</summary>
    internal static bool IsOpen { get; set; }

    public static void Add(string name, double value) => Send(name, null, value, "");

    public static void Add(string name, double value, string unit) => Send(name, null, value, unit);

    public static void Add(string name, double x, double value, string unit) => Send(name, x, value, unit);

    private static void Send(string name, double? x, double value, string unit)
    {
        if (name is null || unit is null) throw new ArgumentException("Chart.Add needs a name and a unit, not null.");
        if (!(Math.Abs(value) <= Largest && Math.Abs(x ?? 0) <= Largest))
            throw new ArgumentException(
                $"Chart.Add takes finite numbers up to 1e30, and \"{name}\" was given another.");

        if (IsOpen)
        {
            Channel.Send(new Json
            {
                ["type"] = "point",
                ["name"] = name.CutTo(LongestName),
                ["unit"] = unit.CutTo(LongestName),
                ["x"] = x,
                ["value"] = value,
            });
        }
        else if (!hasExplained)
        {
            hasExplained = true;
            Channel.Send(
                new Json { ["type"] = "note", ["text"] = "Chart.Add is for plain programs; a benchmark ignores it." });
        }
    }
}
