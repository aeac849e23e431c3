namespace Benchbook.Discovery;

/// <summary>Decides which of a configuration's jobs run.</summary>
internal sealed class JobChoice(RuntimeChoice runtimes, List<string> notes)
{
    public List<Job> JobsOf(ManualConfig config, int line)
    {
        // A default job gives way to any other.
        var asked = config.Jobs.FindAll(job => !job.Meta.IsDefault);
        if (asked.Count == 0) asked.Add(config.Jobs.LastOrDefault() ?? Job.Default);
        asked = asked.ConvertAll(job => config.Mutators.Aggregate(job, (changed, mutate) => mutate(changed)));

        var obstacles = asked.Select(runtimes.Obstacle).OfType<string>().Distinct().ToList();
        var jobs = asked.FindAll(job => runtimes.Obstacle(job) is null);
        if (jobs.Count == 0)
            throw new Refusal($"{string.Join(" ", obstacles)} No other job is left, and none takes its place.", line);
        notes.AddRange(obstacles);

        foreach (var job in jobs)
        {
            JobRules.Check(job, line);
            notes.AddRange(job.Ignored.Select(ManualConfig.NoteOnIgnoring));
            if (job.Accuracy.EvaluateOverhead == true)
                notes.Add("EvaluateOverhead has no effect here: a time includes the call, and nothing is subtracted.");
        }
        return [.. jobs.GroupBy(SettingsOf).SelectMany(alike => Merge(alike, line)).OrderBy(jobs.IndexOf)];
    }

    /// <summary>Equal for two jobs that are one and the same.</summary>
    public object IdentityOf(Job job) => (job.CustomId, SettingsOf(job));

    private object SettingsOf(Job job) => (
        job.Run, job.Accuracy.EvaluateOverhead, job.Environment.Gc.Force, runtimes.RuntimeOf(job),
        string.Join("\n", job.Environment.AllVariables()));

    private static IEnumerable<Job> Merge(IEnumerable<Job> alike, int line)
    {
        var ignored = alike.SelectMany(job => job.Ignored);
        if (ignored.FirstOrDefault(setting => !alike.All(job => job.Ignored.Contains(setting))) is { } difference)
        {
            throw new Refusal(
                $"Two jobs differ only in {difference}, which the Benchbook C# engine does not have. " +
                "They would measure the same thing.",
                line);
        }
        return alike.GroupBy(job => job.CustomId, (_, same) => same.OrderBy(job => !job.Meta.Baseline).First());
    }
}
