using System.IO;

namespace Benchbook.Measuring;

/// <summary>What the core was like around an iteration. It must be made and used on the thread that measures.</summary>
internal sealed class CoreWatch : IDisposable
{
    /// <summary>Linux alone has it. Its second number is how long this thread has waited for a core, in ns.</summary>
    private const string StatisticsPath = "/proc/thread-self/schedstat";

    private static readonly bool HasStatistics = File.Exists(StatisticsPath);

    private readonly byte[] text = new byte[64];
    private readonly FileStream? statistics = HasStatistics
        ? new FileStream(StatisticsPath, FileMode.Open, FileAccess.Read, FileShare.ReadWrite, bufferSize: 1)
        : null;

    private double before;
    private long waitedBefore;

    public void Begin()
    {
        before = Probe.Read();
        waitedBefore = WaitedSoFar();
    }

    public Json End()
    {
        var waited = WaitedSoFar() - waitedBefore;
        var after = Probe.Read();
        return new Json { ["before"] = before, ["after"] = after, ["waited"] = waited };
    }

    public void Dispose() => statistics?.Dispose();

    private long WaitedSoFar()
    {
        if (statistics is null) return 0;
        statistics.Position = 0;
        var length = statistics.Read(text, 0, text.Length);
        return long.Parse(System.Text.Encoding.ASCII.GetString(text, 0, length).Split(' ')[1]);
    }
}
