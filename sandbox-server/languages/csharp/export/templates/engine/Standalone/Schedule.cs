namespace Benchbook.Standalone;

/// <summary>A warm-up ends once the JIT has settled, and measuring once the error is within 2% of the mean.</summary>
public sealed record Stage(int Least, int Most, double Milliseconds);

public sealed record Schedule(int Launches, Stage Warmup, Stage Measure)
{
    /// <summary>A job's own schedule, with BenchmarkDotNet's defaults where it is silent.</summary>
    internal static Schedule Of(Json job)
    {
        var strategy = job.Get<string?>("strategy");
        var milliseconds = job.Get<double?>("iterationMilliseconds") ?? 500;
        var warmups = strategy == "ColdStart" ? 0 : Count("warmupCount") ?? (strategy == "Monitoring" ? 0 : null);
        var iterations = Count("iterationCount") ?? (strategy == "Monitoring" ? 10 : null);
        return new(
            Count("launchCount") ?? 1,
            Between(warmups ?? Count("minWarmupCount"), warmups ?? Count("maxWarmupCount"), 6, 50),
            Between(iterations ?? Count("minIterationCount"), iterations ?? Count("maxIterationCount"), 15, 100));

        int? Count(string name) => job.Get<int?>(name);

        Stage Between(int? least, int? most, int usualLeast, int usualMost)
        {
            var from = least ?? Math.Min(usualLeast, most ?? usualLeast);
            return new(from, Math.Max(from, most ?? usualMost), milliseconds);
        }
    }
}
