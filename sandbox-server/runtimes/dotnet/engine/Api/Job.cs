using Perfolizer.Horology;
using Perfolizer.Mathematics.OutlierDetection;

namespace BenchmarkDotNet.Jobs;

/// <summary>How and where to run a benchmark. A setting that is null is left to the engine.</summary>
public sealed partial class Job(string? id = null)
{
    public static Job Default => new();
    public static Job Dry => Named("Dry", 1, 1, 1).WithStrategy(RunStrategy.ColdStart);
    public static Job ShortRun => Named("ShortRun", 1, 3, 3);
    public static Job MediumRun => Named("MediumRun", 2, 10, 15);
    public static Job LongRun => Named("LongRun", 3, 15, 100);
    public static Job VeryLongRun => Named("VeryLongRun", 4, 30, 500);
    public static Job InProcess => Default.Ignoring("InProcess");

    public static Job Clr => Default.WithRuntime(Runtime.Clr);
    public static Job Core => Default.WithRuntime(Runtime.Core);
    public static Job CoreRT => Default.WithRuntime(Runtime.CoreRT);
    public static Job Mono => Default.WithRuntime(Runtime.Mono);
    public static Job LegacyJitX86 => Default.WithJit(Jit.LegacyJit).WithPlatform(Platform.X86);
    public static Job LegacyJitX64 => Default.WithJit(Jit.LegacyJit).WithPlatform(Platform.X64);
    public static Job RyuJitX86 => Default.WithJit(Jit.RyuJit).WithPlatform(Platform.X86);
    public static Job RyuJitX64 => Default.WithJit(Jit.RyuJit).WithPlatform(Platform.X64);

    public string Id => CustomId ?? Preset ?? "Default";
    public RunMode Run { get; private set; } = new();
    public EnvironmentMode Environment { get; private set; } = new();
    public AccuracyMode Accuracy { get; private set; } = new();
    public MetaMode Meta { get; private set; } = new();

    internal string? CustomId { get; private set; } = id;
    internal string? Preset { get; private set; }

    /// <summary>Settings that we lack, and that leave the measured code as it is. Each earns a note.</summary>
    internal string[] Ignored { get; private set; } = [];

    /// <summary>Why the job must not run, if it has a setting that we lack and that would change its numbers.</summary>
    internal string? Refused { get; private set; }

    public Job Freeze() => this;

    /// <summary>A copy with one more change.</summary>
    internal Job Change(Action<Job> change)
    {
        var copy = (Job)MemberwiseClone();
        copy.Run = Run with { };
        copy.Environment = Environment with { Gc = Environment.Gc with { } };
        copy.Accuracy = Accuracy with { };
        copy.Meta = Meta with { };
        change(copy);
        return copy;
    }

    /// <summary>A copy in which all that the mutator sets replaces its own.</summary>
    internal Job MutatedBy(Job mutator) => Change(job =>
    {
        CopySettings(mutator.Run, job.Run);
        CopySettings(mutator.Accuracy, job.Accuracy);
        CopySettings(mutator.Environment.Gc, job.Environment.Gc);
        job.Environment.Runtime = mutator.Environment.Runtime ?? Environment.Runtime;
        job.Environment.Jit = mutator.Environment.Jit ?? Environment.Jit;
        job.Environment.Platform = mutator.Environment.Platform ?? Environment.Platform;
        job.Environment.EnvironmentVariables =
            [.. Environment.EnvironmentVariables, .. mutator.Environment.EnvironmentVariables];
        job.Meta.Baseline |= mutator.Meta.Baseline;
        job.CustomId ??= mutator.CustomId;
        job.Ignored = [.. Ignored, .. mutator.Ignored];
        job.Refused ??= mutator.Refused;
    });

    private static void CopySettings<T>(T from, T to)
    {
        foreach (var setting in typeof(T).GetProperties())
        {
            if (setting.GetValue(from) is { } value) setting.SetValue(to, value);
        }
    }

    private Job Ignoring(string setting) => Change(job => job.Ignored = [.. job.Ignored, setting]);

    private Job Refusing(string setting, string reason) =>
        Change(job => job.Refused = $"The job's {setting} cannot be honoured: {reason}.");

    private static Job Named(string preset, int launches, int warmups, int iterations) =>
        new Job { Preset = preset }.WithLaunchCount(launches).WithWarmupCount(warmups).WithIterationCount(iterations);
}

public sealed record RunMode
{
    internal const int UsualUnrollFactor = 16;

    public RunStrategy? RunStrategy { get; set; }
    public int? LaunchCount { get; set; }
    public int? WarmupCount { get; set; }
    public int? MinWarmupIterationCount { get; set; }
    public int? MaxWarmupIterationCount { get; set; }
    public int? IterationCount { get; set; }
    public int? MinIterationCount { get; set; }
    public int? MaxIterationCount { get; set; }
    public TimeInterval? IterationTime { get; set; }
    public long? InvocationCount { get; set; }
    public int? UnrollFactor { get; set; }
    public bool? MemoryRandomization { get; set; }
}

public sealed record AccuracyMode
{
    public bool? EvaluateOverhead { get; set; }
    public OutlierMode? OutlierMode { get; set; }
}

public sealed record MetaMode
{
    public bool Baseline { get; set; }
    public bool IsMutator { get; set; }
    public bool IsDefault { get; set; }
}

public sealed record GcMode
{
    public bool? Server { get; set; }
    public bool? Concurrent { get; set; }
    public bool? Force { get; set; }
    public bool? RetainVm { get; set; }
    public bool? CpuGroups { get; set; }
    public bool? NoAffinitize { get; set; }
    public bool? AllowVeryLargeObjects { get; set; }
    public int? HeapCount { get; set; }
}

public sealed record EnvironmentVariable(string Key, string Value);

public sealed record EnvironmentMode
{
    public Runtime? Runtime { get; set; }
    public Jit? Jit { get; set; }
    public Platform? Platform { get; set; }
    public GcMode Gc { get; internal set; } = new();
    public IReadOnlyList<EnvironmentVariable> EnvironmentVariables { get; set; } = [];

    /// <summary>The collector's settings as the variables that set them, then the job's own.</summary>
    internal IEnumerable<EnvironmentVariable> AllVariables()
    {
        EnvironmentVariable?[] collector =
        [
            Switch("gcServer", Gc.Server),
            Switch("gcConcurrent", Gc.Concurrent),
            Switch("GCRetainVM", Gc.RetainVm),
            Switch("GCCpuGroup", Gc.CpuGroups),
            Switch("GCNoAffinitize", Gc.NoAffinitize),
            Switch("gcAllowVeryLargeObjects", Gc.AllowVeryLargeObjects),
            Gc.HeapCount is { } count ? new("DOTNET_GCHeapCount", count.ToString("x")) : null,
        ];
        return collector.OfType<EnvironmentVariable>().Concat(EnvironmentVariables);

        static EnvironmentVariable? Switch(string name, bool? isOn) =>
            isOn is null ? null : new("DOTNET_" + name, isOn.Value ? "1" : "0");
    }
}
