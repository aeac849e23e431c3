using Benchbook;
using BenchmarkDotNet.Toolchains;
using Perfolizer.Horology;
using Perfolizer.Mathematics.OutlierDetection;

namespace BenchmarkDotNet.Jobs;

// Each of these returns a changed copy.
public sealed partial class Job
{
    private const string CoresAreOurs = "Benchbook chooses the cores that a run has";

    public Job WithId(string id) => Change(job => job.CustomId = id);
    public Job WithBaseline(bool value) => Change(job => job.Meta.Baseline = value);
    public Job AsBaseline() => WithBaseline(true);
    public Job AsDefault(bool value = true) => Change(job => job.Meta.IsDefault = value);
    public Job AsMutator() => Change(job => job.Meta.IsMutator = true);

    public Job WithStrategy(RunStrategy strategy) => Change(job => job.Run.RunStrategy = strategy);
    public Job WithLaunchCount(int count) => Change(job => job.Run.LaunchCount = count);
    public Job WithWarmupCount(int count) => Change(job => job.Run.WarmupCount = count);
    public Job WithMinWarmupCount(int count) => Change(job => job.Run.MinWarmupIterationCount = count);
    public Job WithMaxWarmupCount(int count) => Change(job => job.Run.MaxWarmupIterationCount = count);
    public Job WithIterationCount(int count) => Change(job => job.Run.IterationCount = count);
    public Job WithMinIterationCount(int count) => Change(job => job.Run.MinIterationCount = count);
    public Job WithMaxIterationCount(int count) => Change(job => job.Run.MaxIterationCount = count);
    public Job WithIterationTime(TimeInterval interval) => Change(job => job.Run.IterationTime = interval);
    public Job WithMinIterationTime(TimeInterval interval) => Change(job => job.Run.IterationTime ??= interval);
    public Job WithInvocationCount(long count) => Change(job => job.Run.InvocationCount = count);
    public Job WithUnrollFactor(int factor) => Change(job => job.Run.UnrollFactor = factor);
    public Job RunOncePerIteration() => WithInvocationCount(1).WithUnrollFactor(1);
    public Job WithMemoryRandomization(bool enable = true) => Change(job => job.Run.MemoryRandomization = enable);
    public Job WithEvaluateOverhead(bool value) => Change(job => job.Accuracy.EvaluateOverhead = value);
    public Job WithOutlierMode(OutlierMode value) => Change(job => job.Accuracy.OutlierMode = value);
    internal Job WithAutomaticWarmup(bool isForced) => isForced ? Change(job => job.Run.WarmupCount = null) : this;

    public Job WithRuntime(Runtime? runtime) => Change(job => job.Environment.Runtime = runtime);
    public Job WithJit(Jit jit) => Change(job => job.Environment.Jit = jit);
    public Job WithPlatform(Platform platform) => Change(job => job.Environment.Platform = platform);
    public Job WithToolchain(IToolchain toolchain) => toolchain switch
    {
        Runtime runtime => WithRuntime(runtime),
        _ when toolchain.GetType().Assembly == typeof(Job).Assembly => Ignoring("InProcess"),
        _ => Refusing("Toolchain", "Benchbook builds the code itself"),
    };

    public Job WithGcMode(GcMode gc) => Change(job => job.Environment.Gc = gc with { });
    public Job WithGcServer(bool value) => Change(job => job.Environment.Gc.Server = value);
    public Job WithGcConcurrent(bool value) => Change(job => job.Environment.Gc.Concurrent = value);
    public Job WithGcForce(bool value) => Change(job => job.Environment.Gc.Force = value);
    public Job WithGcRetainVm(bool value) => Change(job => job.Environment.Gc.RetainVm = value);
    public Job WithGcCpuGroups(bool value) => Change(job => job.Environment.Gc.CpuGroups = value);
    public Job WithGcAllowVeryLargeObjects(bool value) =>
        Change(job => job.Environment.Gc.AllowVeryLargeObjects = value);
    public Job WithNoAffinitize(bool value) => Change(job => job.Environment.Gc.NoAffinitize = value);
    public Job WithHeapCount(int heapCount) => Change(job => job.Environment.Gc.HeapCount = heapCount);

    public Job WithEnvironmentVariables(params EnvironmentVariable[] environmentVariables) =>
        Change(job => job.Environment.EnvironmentVariables = environmentVariables);

    public Job WithEnvironmentVariable(EnvironmentVariable environmentVariable) =>
        Change(
            job => job.Environment.EnvironmentVariables =
                [.. job.Environment.EnvironmentVariables, environmentVariable]);

    public Job WithEnvironmentVariable(string key, string value) =>
        WithEnvironmentVariable(new EnvironmentVariable(key, value));

    // The spellings of BenchmarkDotNet 0.10 and 0.11.
    public Job With(Runtime runtime) => WithRuntime(runtime);
    public Job With(Jit jit) => WithJit(jit);
    public Job With(Platform platform) => WithPlatform(platform);
    public Job With(RunStrategy strategy) => WithStrategy(strategy);
    public Job With(GcMode gc) => WithGcMode(gc);
    public Job With(IToolchain toolchain) => WithToolchain(toolchain);
    public Job With(IReadOnlyList<EnvironmentVariable> environmentVariables) =>
        WithEnvironmentVariables([.. environmentVariables]);
    public Job WithTargetCount(int count) => WithIterationCount(count);

    public Job WithAffinity(IntPtr affinity) => Refusing("Affinity", CoresAreOurs);
    public Job WithHeapAffinitizeMask(int heapAffinitizeMask) => Refusing("HeapAffinitizeMask", CoresAreOurs);
    public Job WithPowerPlan(PowerPlan powerPlan) =>
        powerPlan == PowerPlan.UserPowerPlan ? this : WithPowerPlan(Guid.Empty);
    public Job WithPowerPlan(Guid powerPlanGuid) =>
        Refusing("PowerPlan", "Benchbook leaves the machine's settings alone");
    public Job DontEnforcePowerPlan() => this;
    public Job WithMaxRelativeError(double value) => Ignoring("MaxRelativeError");
    public Job WithMaxAbsoluteError(TimeInterval interval) => Ignoring("MaxAbsoluteError");
    public Job WithMinInvokeCount(int value) => Ignoring("MinInvokeCount");
    public Job WithAnalyzeLaunchVariance(bool value) => Ignoring("AnalyzeLaunchVariance");
    public Job WithCustomBuildConfiguration(string buildConfiguration) => buildConfiguration == "Release"
        ? this
        : Refusing("CustomBuildConfiguration", "the knob `configuration` chooses between Release and Debug");

    public Job WithNuGet(string packageName, string? packageVersion = null) =>
        throw new Refusal(
            $"The job asks for the NuGet package {packageName}. Only the runtime's own libraries are available.");

    public Job WithEngineFactory(IEngineFactory engineFactory) =>
        throw new Refusal("A custom engine cannot run here: the Benchbook C# engine does the measuring.");
}
