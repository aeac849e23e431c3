using System.Globalization;
using System.Runtime.InteropServices;

namespace Benchbook.Standalone;

/// <summary>The results, as a Markdown table that Benchbook can import.</summary>
internal static class Summary
{
    /// <summary>Student's t for a 99.9% interval, by degrees of freedom. Between two entries, the wider one holds.</summary>
    private static readonly (int Degrees, double T)[] Student =
    [
        (1, 636.619), (2, 31.599), (3, 12.924), (4, 8.610), (5, 6.869), (6, 5.959), (7, 5.408), (8, 5.041),
        (9, 4.781), (11, 4.437), (14, 4.140), (19, 3.883), (24, 3.745), (29, 3.659), (40, 3.551), (60, 3.460),
        (99, 3.392),
    ];

    /// <summary>Half the 99.9% confidence interval of the mean.</summary>
    public static double Error(List<double> samples)
    {
        var (mean, degrees) = (samples.Average(), samples.Count - 1);
        var variance = samples.Sum(each => (each - mean) * (each - mean)) / degrees;
        return Student.Last(entry => entry.Degrees <= degrees).T * Math.Sqrt(variance / samples.Count);
    }

    public static void Print(List<Case> cases)
    {
        var rows = cases.ConvertAll(Row);
        // The figures come last, after every parameter of every class.
        string[] figures = ["Mean", "Error", "Allocated"];
        var headings = rows.SelectMany(row => row.Keys).Except(figures).Concat(figures).ToList();
        var table = rows.ConvertAll(row => headings.ConvertAll(each => row.TryGetValue(each, out var cell) ? cell : "?"));
        table.Insert(0, headings);
        var widths = headings.Select((_, column) => table.Max(cells => cells[column].Length)).ToList();
        table.Insert(1, widths.ConvertAll(width => new string('-', width)));

        Console.WriteLine($"\nBenchbook C# engine, {RuntimeInformation.FrameworkDescription}\n");
        foreach (var cells in table)
            Console.WriteLine($"| {string.Join(" | ", cells.Select((cell, column) => cell.PadLeft(widths[column])))} |");
    }

    private static Dictionary<string, string> Row(Case item)
    {
        var row = new Dictionary<string, string>
        {
            ["Type"] = item.Listed.Get<string>("class"),
            ["Method"] = item.Listed.Get<string>("name"),
        };
        if (JobName(item.Listed.Get<Json>("job")) is { Length: > 0 } job) row["Job"] = job;
        foreach (var pair in item.Listed.Get<IEnumerable<string[]>>("params")) row[pair[0]] = pair[1].Replace("|", "\\|");
        row["Mean"] = item.HasFailed ? "NA" : Figure(item.Samples.Average(), "ns");
        row["Error"] = item.HasFailed || item.Samples.Count < 3 ? "NA" : Figure(Error(item.Samples), "ns");
        row["Allocated"] =
            item.HasFailed || item.AllocatedBytes.Count == 0 ? "NA" : Figure(item.AllocatedBytes.Average(), "B");
        return row;
    }

    private static string JobName(Json job) =>
        job.Get<string?>("id") ?? job.Get<string?>("preset")
        ?? string.Join(" ", job.Get<IEnumerable<string[]>>("variables").Select(pair => string.Join("=", pair)));

    private static string Figure(double value, string unit) =>
        $"{value.ToString(unit == "B" ? "0.##" : "0.0000", CultureInfo.InvariantCulture)} {unit}";
}
