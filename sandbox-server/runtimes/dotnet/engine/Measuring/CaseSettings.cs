namespace Benchbook.Measuring;

/// <summary>
/// What a job asks of the engine. The listing hands it to the server as `name=value` fields, which come back
/// with the `case` command: so no configuration code runs in a process that measures.
/// </summary>
internal sealed record CaseSettings
{
    /// <summary>Set when an iteration is this many calls, however long they take.</summary>
    public long? CallsPerIteration { get; init; }

    public int UnrollFactor { get; init; }

    /// <summary>False when the source wants to see the cold calls, or counts the warm-up itself.</summary>
    public bool MayExtendWarmup { get; init; }

    public bool ForcesCollections { get; init; }
    public bool RandomisesMemory { get; init; }

    public static CaseSettings Of(Job job, bool hasIterationFixture)
    {
        var run = job.Run;
        var isSteady = run.RunStrategy is null or RunStrategy.Throughput;
        var isSingleCall = !isSteady || (hasIterationFixture && run.UnrollFactor is null);
        var calls = run.InvocationCount ?? (isSingleCall ? 1 : null);
        return new CaseSettings
        {
            CallsPerIteration = calls,
            UnrollFactor = run.UnrollFactor ?? (isSingleCall ? 1 : RunMode.UsualUnrollFactor),
            MayExtendWarmup = isSteady && (calls is null || run.WarmupCount is null),
            // A collection before each short iteration would spare the benchmark the ones that it has earned.
            ForcesCollections = job.Environment.Gc.Force ?? calls is not null,
            RandomisesMemory = run.MemoryRandomization == true,
        };
    }

    public IEnumerable<string> ToFields()
    {
        yield return $"unroll={UnrollFactor}";
        if (CallsPerIteration is { } calls) yield return $"calls={calls}";
        if (MayExtendWarmup) yield return "extend=1";
        if (ForcesCollections) yield return "collect=1";
        if (RandomisesMemory) yield return "randomise=1";
    }

    public static CaseSettings Parse(string[] fields)
    {
        return new CaseSettings
        {
            CallsPerIteration = Number("calls="),
            UnrollFactor = (int)(Number("unroll=") ?? 1),
            MayExtendWarmup = Number("extend=") == 1,
            ForcesCollections = Number("collect=") == 1,
            RandomisesMemory = Number("randomise=") == 1,
        };

        long? Number(string prefix) =>
            Array.Find(fields, field => field.StartsWith(prefix, StringComparison.Ordinal)) is { } found
            ? long.Parse(found.Substring(prefix.Length))
            : null;
    }
}
