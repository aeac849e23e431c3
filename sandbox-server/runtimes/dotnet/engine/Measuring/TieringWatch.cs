namespace Benchbook.Measuring;

/// <summary>
/// Tells when the JIT has finished with a benchmark. .NET instruments a method after 30 calls and optimises it
/// after 30 more, each time on a background thread. So the code is final once it has been called that often and
/// the JIT has then stayed idle for a while.
/// </summary>
internal sealed class TieringWatch
{
    /// <summary>Twice 30, and a few that are made before counting starts or while the JIT works.</summary>
    public const int CallsToOptimise = 66;

    private const double QuietNanoseconds = 20e6;

    /// <summary>Beyond this, that many calls would take longer than a whole quick run should.</summary>
    private const double SlowestCallToWaitFor = 30e6;

#if MONO
    private static readonly bool IsTiered = false;
    private static long CompiledMethods() => 0;
#else
    private static readonly bool IsTiered = Environment.GetEnvironmentVariable("DOTNET_TieredCompilation") != "0";
    private static long CompiledMethods() => System.Runtime.JitInfo.GetCompiledMethodCount();
#endif

    private long calls;
    private long compiledMethods;
    private double quietNanoseconds;
    private double nanosecondsPerCall;

    public bool LacksCalls => IsTiered && calls < CallsToOptimise;

    public bool IsWorthMoreCalls => LacksCalls && nanosecondsPerCall <= SlowestCallToWaitFor;

    public bool IsSettled => !IsWorthMoreCalls && quietNanoseconds >= QuietNanoseconds;

    /// <param name="elapsedNanoseconds">The time since the last batch, fixtures included.</param>
    public void Observe(Reading batch, double elapsedNanoseconds)
    {
        var compiled = CompiledMethods();
        var wasQuiet = compiled == compiledMethods && !IsWorthMoreCalls;
        quietNanoseconds = wasQuiet ? quietNanoseconds + elapsedNanoseconds : 0;
        compiledMethods = compiled;
        nanosecondsPerCall = elapsedNanoseconds / batch.Calls;
        calls += batch.Calls;
    }
}
