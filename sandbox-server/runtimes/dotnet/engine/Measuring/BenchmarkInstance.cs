using Benchbook.Discovery;

namespace Benchbook.Measuring;

/// <summary>An instance of the reader's class with its parameters set, and the fixtures of one benchmark.</summary>
internal sealed class BenchmarkInstance
{
    private readonly SingleCall? globalSetup, globalCleanup, iterationSetup, iterationCleanup;

    /// <param name="target">An instance whose parameters are set already. Without it, a new one is made.</param>
    public BenchmarkInstance(BenchmarkMethod benchmark, IReadOnlyList<ParameterInstance> values, object? target = null)
    {
        globalSetup = CallOf(benchmark.Fixture<GlobalSetupAttribute>());
        globalCleanup = CallOf(benchmark.Fixture<GlobalCleanupAttribute>());
        iterationSetup = CallOf(benchmark.Fixture<IterationSetupAttribute>());
        iterationCleanup = CallOf(benchmark.Fixture<IterationCleanupAttribute>());
        Arguments = [.. values.Where(value => value.IsArgument).Select(value => value.Value)];

        Target = target ?? Activator.CreateInstance(benchmark.Owner.Type)!;
        if (target is not null) return;
        foreach (var value in values) value.AssignTo(Target);
    }

    public object Target { get; }
    public object?[] Arguments { get; }

    public void SetUp() => globalSetup?.On(Target);
    public void CleanUp() => globalCleanup?.On(Target);
    public void SetUpIteration() => iterationSetup?.On(Target);
    public void CleanUpIteration() => iterationCleanup?.On(Target);

    private static SingleCall? CallOf(MethodInfo? fixture) => fixture is null ? null : new SingleCall(fixture);
}
