using Benchbook.Discovery;

namespace Benchbook.Measuring;

/// <summary>An instance of the reader's class, with its parameters set and its fixtures at hand.</summary>
internal sealed class Workload
{
    private readonly BenchmarkMethod benchmark;
    private readonly CaseSettings settings;
    private readonly object instance;
    private readonly CallLoop loop;
    private readonly Random? random;
    private readonly MethodInfo? iterationSetup, iterationCleanup;

    public Workload(BenchmarkMethod benchmark, int combination, CaseSettings settings)
    {
        (this.benchmark, this.settings) = (benchmark, settings);
        random = settings.RandomisesMemory ? new Random() : null;
        iterationSetup = benchmark.Fixture<IterationSetupAttribute>();
        iterationCleanup = benchmark.Fixture<IterationCleanupAttribute>();

        instance = Activator.CreateInstance(benchmark.Owner.Type)!;
        var values = benchmark.Combination(combination);
        foreach (var value in values) value.AssignTo(instance);
        Call(benchmark.Fixture<GlobalSetupAttribute>());

        var arguments = values.Where(value => value.IsArgument).Select(value => value.Value).ToArray();
        loop = new CallLoop(instance, benchmark.Method, arguments, settings.UnrollFactor);
        // What the set-up built grows old now, and not in the middle of an iteration.
        Heap.Collect();
    }

    /// <summary>Times some calls, between the iteration's set-up and its clean-up.</summary>
    public unsafe Cost Run(long calls)
    {
        Call(iterationSetup);
        if (settings.ForcesCollections) Heap.Collect();
        var stackPadding = stackalloc byte[1 + (random?.Next(32 * 1024) ?? 0)];
        System.Threading.Volatile.Write(ref *stackPadding, 1);
        var cost = Cost.Take(loop, calls);
        Call(iterationCleanup);
        return cost;
    }

    public Cost Overhead(long callsInIteration) => loop.Overhead(callsInIteration);

    /// <summary>Under MemoryRandomization, builds the benchmark's data anew at other addresses.</summary>
    public void Reshuffle()
    {
        if (random is null) return;
        CleanUp();
        Heap.Pad(random);
        Call(benchmark.Fixture<GlobalSetupAttribute>());
    }

    public void CleanUp() => Call(benchmark.Fixture<GlobalCleanupAttribute>());

    private void Call(MethodInfo? fixture)
    {
        if (fixture?.Invoke(instance, null) is { } result)
            Waiting.MethodFor(fixture.ReturnType)?.Invoke(null, [result]);
    }
}
