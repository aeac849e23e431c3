using System.IO;
using System.Runtime.InteropServices;

namespace Benchbook.Inspection;

/// <summary>
/// The listings that the JIT writes under DOTNET_JitDisasm. They go to a file, apart from what the reader prints.
/// </summary>
internal static class JitLog
{
    private const int MostCharacters = 4_000_000;

    /// <summary>The end of the log, where the final code is.</summary>
    public static string Read()
    {
        var path = Environment.GetEnvironmentVariable("DOTNET_JitStdOutFile")!;
        // The JIT writes through C's buffered streams, and never flushes them.
        if (Path.DirectorySeparatorChar == '/') fflush(IntPtr.Zero);
        if (!File.Exists(path)) return "";
        using var reader = new StreamReader(new FileStream(path, FileMode.Open, FileAccess.Read, FileShare.ReadWrite));
        var log = reader.ReadToEnd();
        return log.Substring(Math.Max(0, log.Length - MostCharacters));
    }

    [DllImport("libc")]
    private static extern int fflush(IntPtr stream);
}
