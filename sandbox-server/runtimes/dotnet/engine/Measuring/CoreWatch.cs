using System.IO;
using System.Runtime.InteropServices;

namespace Benchbook.Measuring;

/// <summary>What the core was like around an iteration. It must be made and used on the thread that measures.</summary>
internal sealed class CoreWatch : IDisposable
{
    /// <summary>Linux alone has it. Its second number is how long this thread has waited for a core, in ns.</summary>
    private const string StatisticsPath = "/proc/thread-self/schedstat";

    private readonly int statistics = File.Exists(StatisticsPath) ? open(StatisticsPath, 0) : -1;
    private readonly byte[] text = new byte[64];
    private long before, waitedBefore;

    [MethodImpl(EachTurn.CompiledOnce)]
    public void Begin()
    {
        before = Probe.Read();
        waitedBefore = WaitedSoFar();
    }

    [MethodImpl(EachTurn.CompiledOnce)]
    public Json End()
    {
        var waited = WaitedSoFar() - waitedBefore;
        var after = Probe.Read();
        return new Json { ["before"] = before, ["after"] = after, ["waited"] = waited };
    }

    public void Dispose()
    {
        if (statistics >= 0) close(statistics);
    }

    [MethodImpl(EachTurn.CompiledOnce | MethodImplOptions.NoInlining)]
    private long WaitedSoFar()
    {
        if (statistics < 0 || pread(statistics, ref text[0], text.Length, 0) <= 0) return 0;
        var (at, nanoseconds) = (0, 0L);
        while (text[at] != ' ') at++;
        while (text[++at] != ' ') nanoseconds = nanoseconds * 10 + text[at] - '0';
        return nanoseconds;
    }

    [DllImport("libc")]
    private static extern int open(string path, int flags);

    [DllImport("libc")]
    private static extern nint pread(int descriptor, ref byte buffer, nint count, long offset);

    [DllImport("libc")]
    private static extern int close(int descriptor);
}
