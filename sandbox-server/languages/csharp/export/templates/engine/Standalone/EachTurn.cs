namespace Benchbook;

/// <summary>For the code that runs around each iteration, which the JIT must not compile again in the middle of one.</summary>
internal static class EachTurn
{
    /// <summary>AggressiveOptimization, a name that Mono does not have.</summary>
    public const MethodImplOptions CompiledOnce = (MethodImplOptions)512;
}
