using System.Runtime.CompilerServices;

namespace Benchbook;

/// <summary>
/// .NET compiles a method twice more once it has been called 30 times, the class library's included. For code that
/// runs in each turn, that would be 200 ms of JIT work in the middle of the measurement. So such code is compiled
/// once, and avoids the library.
/// </summary>
internal static class EachTurn
{
    /// <summary>AggressiveOptimization, a name that Mono does not have.</summary>
    public const MethodImplOptions CompiledOnce = (MethodImplOptions)512;
}
