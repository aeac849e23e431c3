using Benchbook.Measuring;
using BenchmarkDotNet.Reports;

namespace Benchbook.Discovery;

/// <summary>
/// What the reader's Main passes to the runner. Only the listing runs Main, and its runner measures nothing.
/// </summary>
internal sealed class MainConfiguration
{
    /// <summary>The runner's options that choose methods or reports, and so change no number.</summary>
    private static readonly string[] HarmlessOptions =
    [
        "--filter", "-f", "--anyCategories", "--allCategories", "--join", "--memory", "-m", "--exporters", "-e",
        "--artifacts", "-a", "--disasm", "-d", "--hide", "-h", "--stopOnFirstError", "--keepFiles",
    ];

    private static MainConfiguration? recording;

    private readonly List<(Type[]? Types, IConfig Config)> calls = [];

    public static MainConfiguration None => new();

    public static MainConfiguration ByRunning(Assembly code)
    {
        const BindingFlags Statics = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Static;
        // An exported project has an entry point of our own.
        var main = code.GetTypes()
            .Where(type => type.FullName != "Benchbook.Start")
            .SelectMany(type => type.GetMethods(Statics))
            .OrderBy(method => method.Name == "Main")
            .First(method => method.Name is "<Main>$" or "Main");
        var found = recording = new();
        try
        {
            new SingleCall(main, main.GetParameters().Length == 0 ? [] : [Array.Empty<string>()]).On(null);
        }
        catch (Exception exception) when (found.calls.Count > 0 && exception.GetBaseException() is not Refusal)
        {
            // Code after the runner may want a keyboard, or a summary that has results.
        }
        finally
        {
            recording = null;
        }
        return found.calls.Count > 0
            ? found
            : throw new Refusal(
                "Main configures the runner, but did not start it when it was run with no arguments. " +
                "Put the configuration in a [Config] attribute.");
    }

    /// <param name="types">Null for all.</param>
    public static Summary Record(Type[]? types, IConfig? config, string[]? args)
    {
        if (recording is null) throw new Refusal("The runner was started, but no method is marked [Benchmark].");
        var options = (args ?? []).Where(arg => arg.StartsWith("-")).Select(arg => arg.Split('=')[0]).ToList();
        if (options.Except(HarmlessOptions).FirstOrDefault() is { } option)
            throw new Refusal($"Main passes {option} to the runner, which has no such option here. Write it as a job.");
        // A copy, since Main may change it for its next call.
        var copy = ManualConfig.Union(config is null ? [] : [config]);
        foreach (var ignored in options) copy.Ignoring(ignored);
        recording.calls.Add((types, copy));
        return new Summary();
    }

    /// <summary>One for each time that Main runs the class. A class that it leaves out gets an empty one.</summary>
    public IEnumerable<IConfig> For(Type type) => calls
        .Where(call => call.Types is null || call.Types.Contains(type)
            || (type.IsGenericType && call.Types.Contains(type.GetGenericTypeDefinition())))
        .Select(call => call.Config)
        .DefaultIfEmpty(new ManualConfig());
}
