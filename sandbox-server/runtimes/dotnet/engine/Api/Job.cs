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

    /// <summary>The changes that made this job, so that a mutator can make them again to another.</summary>
    internal Action<Job>[] Changes { get; private set; } = [];

    internal IEnumerable<string> Notes =>
    [
        .. ignored.Select(ManualConfig.NoteOnIgnoring),
        .. Accuracy.OutlierMode is null or OutlierMode.DontRemove ? [] : new[] { KeepsOutliers },
    ];

    private const string KeepsOutliers = "No outlier is removed: Benchbook keeps and shows every measured iteration.";

    private string[] ignored = [];

    public Job Freeze() => this;

    /// <summary>A copy with one more change.</summary>
    internal Job Change(Action<Job> change)
    {
        var copy = (Job)MemberwiseClone();
        copy.Run = Run with { };
        copy.Environment = Environment with { Gc = Environment.Gc with { } };
        copy.Accuracy = Accuracy with { };
        copy.Meta = Meta with { };
        copy.Changes = [.. Changes, change];
        change(copy);
        return copy;
    }

    private Job Ignoring(string setting) => Change(job => job.ignored = [.. job.ignored, setting]);

    private static Job Named(string preset, int launches, int warmups, int iterations) =>
        new Job { Preset = preset }.WithLaunchCount(launches).WithWarmupCount(warmups).WithIterationCount(iterations);
}

public sealed record RunMode
{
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
