namespace Benchbook.Measuring;

/// <summary>
/// Tells when the JIT has finished with a benchmark. .NET instruments a method after 30 calls and optimises it
/// after 30 more, each time on a background thread. So the code is final once it has been called that often and
/// the JIT has then stayed idle for a while.
/// </summary>
internal sealed class TieringWatch
{
    /// <summary>The runtime's 30, and a few that go uncounted while the JIT works.</summary>
    private const int CallsPerTier = 33;

    private const double SettlingNanoseconds = 20e6;
    private const double SlowCallNanoseconds = 5e6;

    /// <summary>Beyond this, two tiers' calls would take longer than a whole quick run should.</summary>
    private const double SlowestCallToWaitFor = 30e6;

    /// <summary>On a busy machine more calls go uncounted. We make sure of the last tier if it is this cheap.</summary>
    private const double NanosecondsToMakeSure = 600e6;

#if MONO
    private static readonly bool IsTiered = false;

    private static long CompiledMethods() => 0;
#else
    private static readonly bool IsTiered = Environment.GetEnvironmentVariable("DOTNET_TieredCompilation") != "0";

    private static long CompiledMethods() => System.Runtime.JitInfo.GetCompiledMethodCount();
#endif

    private long calls, quietCalls, compiledMethods;
    private double quietNanoseconds, nanosecondsPerCall;

    public bool LacksCalls => IsTiered && calls < 2 * CallsPerTier;

    /// <summary>Enough calls for another tier have been made, and none came.</summary>
    public bool IsSure { get; private set; } = !IsTiered;

    public bool IsWorthMoreCalls => LacksCalls
        ? nanosecondsPerCall <= SlowestCallToWaitFor
        : !IsSure && calls * nanosecondsPerCall < NanosecondsToMakeSure;

    public bool IsSettled { get; private set; }

    public bool HasBeenQuietFor(double nanoseconds) => quietNanoseconds >= nanoseconds;

    /// <param name="elapsedNanoseconds">How long the batch took, fixtures included.</param>
    [MethodImpl(EachTurn.CompiledOnce)]
    public void Observe(Cost batch, double elapsedNanoseconds)
    {
        var compiled = CompiledMethods();
        var wasQuiet = compiled == compiledMethods;
        quietNanoseconds = wasQuiet ? quietNanoseconds + elapsedNanoseconds : 0;
        quietCalls = wasQuiet ? quietCalls + batch.Calls : 0;
        compiledMethods = compiled;
        nanosecondsPerCall = elapsedNanoseconds / batch.Calls;
        calls += batch.Calls;
        IsSure |= !LacksCalls && quietCalls >= CallsPerTier;

        // Between a slow method's few calls the engine's own code is promoted, and we cannot tell the two apart.
        var staysSettled = IsSettled && nanosecondsPerCall > SlowCallNanoseconds;
        IsSettled = !IsWorthMoreCalls && (LacksCalls || staysSettled || HasBeenQuietFor(SettlingNanoseconds));
    }
}
