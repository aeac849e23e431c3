using Perfolizer.Mathematics.OutlierDetection;

namespace Benchbook.Discovery;

/// <summary>
/// Settings that contradict each other, or that we cannot honour. They are known only once the reader's configuration
/// has run.
/// </summary>
internal static class JobRules
{
    private const int LargestUnrollFactor = 1024;

    public static void Check(Job job, int line)
    {
        var run = job.Run;
        var unrollFactor =
            run.UnrollFactor ?? (run.RunStrategy is null or RunStrategy.Throughput ? RunMode.UsualUnrollFactor : 1);
        var problem = job.Refused ?? run switch
        {
            { LaunchCount: < 1 } or { IterationCount: < 1 } or { MinIterationCount: < 1 }
                or { MaxIterationCount: < 1 } or { InvocationCount: < 1 } =>
                "A job's launch, iteration and invocation counts must be at least 1.",
            { WarmupCount: < 0 } or { MinWarmupIterationCount: < 0 } or { MaxWarmupIterationCount: < 0 } =>
                "A job's warm-up count cannot be negative.",
            { UnrollFactor: < 1 or > LargestUnrollFactor } =>
                $"UnrollFactor must be between 1 and {LargestUnrollFactor}.",
            { IterationTime.Nanoseconds: not (> 0 and < 1e15) } => "IterationTime must be above zero, and finite.",
            _ when run.InvocationCount % unrollFactor > 0 =>
                $"InvocationCount ({run.InvocationCount}) must be a multiple of UnrollFactor ({unrollFactor}).",
            _ when run.MinIterationCount >= run.MaxIterationCount =>
                $"MinIterationCount must be below MaxIterationCount, which is {run.MaxIterationCount}.",
            _ when run.MinWarmupIterationCount >= run.MaxWarmupIterationCount =>
                $"MinWarmupCount must be below MaxWarmupCount, which is {run.MaxWarmupIterationCount}.",
            _ when job.Accuracy.OutlierMode is not (null or OutlierMode.DontRemove) =>
                $"OutlierMode.{job.Accuracy.OutlierMode} cannot be honoured: Benchbook keeps and shows every " +
                "measured iteration. Remove the setting.",
            _ => null,
        };
        if (problem is not null) throw new Refusal(problem, line);
    }

    /// <summary>
    /// A class has one baseline method, or one in each category when it is grouped so; and one baseline job.
    /// </summary>
    public static void CheckBaselines(List<BenchmarkCase> cases, List<BenchmarkLogicalGroupRule> rules)
    {
        foreach (var group in cases.GroupBy(found => GroupKey(found, rules)))
        {
            var methods = group.Select(found => found.Descriptor).Where(method => method.Baseline).Distinct().ToList();
            if (methods.Count > 1)
            {
                throw new Refusal(
                    $"{methods[0].WorkloadMethod.Name} and {methods[1].WorkloadMethod.Name} are both baselines. Keep one, " +
                    "or give each a category and add [GroupBenchmarksBy(BenchmarkLogicalGroupRule.ByCategory)].",
                    methods[1].Line);
            }
            foreach (var method in group.GroupBy(found => found.Descriptor))
            {
                if (method.Select(found => found.Job).Where(job => job.Meta.Baseline).Distinct().Count() > 1)
                    throw new Refusal("Two jobs are both baselines. Keep one.", method.Key.Line);
            }
        }
    }

    public static string GroupKey(BenchmarkCase found, List<BenchmarkLogicalGroupRule> rules) =>
        string.Join("\n", rules.Select(rule => rule switch
        {
            BenchmarkLogicalGroupRule.ByMethod => found.Descriptor.WorkloadMethod.Name,
            BenchmarkLogicalGroupRule.ByJob => found.JobIndex.ToString(),
            BenchmarkLogicalGroupRule.ByParams => found.Parameters.DisplayInfo,
            _ => string.Join(",", found.Descriptor.Categories),
        }));
}
