// What a configuration may pass to the settings that are ignored. It does nothing, so its parameters go unread.
#pragma warning disable CS9113

namespace BenchmarkDotNet.Diagnosers
{
    public enum HardwareCounter
    {
        NotSet, Timer, TotalIssues, BranchInstructions, CacheMisses, BranchMispredictions, TotalCycles,
        UnhaltedCoreCycles, InstructionRetired, UnhaltedReferenceCycles, LlcReference, LlcMisses,
        BranchInstructionRetired, BranchMispredictsRetired,
    }

    public enum DisassemblySyntax { Masm, Intel, Att }

    public enum EventPipeProfile { CpuSampling, GcVerbose, GcCollect, Jit }

    public interface IDiagnoser;

    public class MemoryDiagnoserConfig(bool displayGenColumns = true);

    public class MemoryDiagnoser(MemoryDiagnoserConfig? config = null) : IDiagnoser
    {
        public static readonly MemoryDiagnoser Default = new();
    }

    public class ThreadingDiagnoser : IDiagnoser
    {
        public static readonly ThreadingDiagnoser Default = new();
    }

    public class ExceptionDiagnoser : IDiagnoser
    {
        public static readonly ExceptionDiagnoser Default = new();
    }

    public class EventPipeProfiler(EventPipeProfile profile = default) : IDiagnoser
    {
        public static readonly EventPipeProfiler Default = new();
    }

    public class DisassemblyDiagnoserConfig(
        int maxDepth = 1, DisassemblySyntax syntax = default, bool printSource = false,
        bool printInstructionAddresses = false, bool exportGithubMarkdown = true, bool exportHtml = false,
        bool exportCombinedDisassemblyReport = false, bool exportDiff = false, bool printAsm = true,
        bool printIL = false, bool printPrologAndEpilog = false, int recursiveDepth = 1);

    public class DisassemblyDiagnoser(DisassemblyDiagnoserConfig config) : IDiagnoser
    {
        public static IDiagnoser Create(DisassemblyDiagnoserConfig config) => new DisassemblyDiagnoser(config);
    }
}

namespace BenchmarkDotNet.Columns
{
    public interface IColumn;

    public interface IColumnProvider;

    public enum RatioStyle { Value, Percentage, Trend }

    public enum SizeUnit { B, KB, MB, GB }

    public class StatisticColumn : IColumn
    {
        public static readonly IColumn
            Mean = new StatisticColumn(), Error = Mean, StdErr = Mean, StdDev = Mean, Min = Mean, Q1 = Mean,
            Median = Mean, Q3 = Mean, Max = Mean, Skewness = Mean, Kurtosis = Mean, MValue = Mean,
            Iterations = Mean, OperationsPerSecond = Mean, P0 = Mean, P25 = Mean, P50 = Mean, P67 = Mean,
            P80 = Mean, P85 = Mean, P90 = Mean, P95 = Mean, P100 = Mean;

        public static readonly IColumn[] AllStatistics = [Mean];
    }

    public class RankColumn(Mathematics.NumeralSystem system) : IColumn
    {
        public static readonly IColumn Arabic = new RankColumn(default), Roman = Arabic, Stars = Arabic;
    }

    public class BaselineRatioColumn : IColumn
    {
        public static readonly IColumn RatioMean = new BaselineRatioColumn(), RatioStdDev = RatioMean;
    }

    public class CategoriesColumn : IColumn
    {
        public static readonly IColumn Default = new CategoriesColumn();
    }

    public class TagColumn(string columnName, Func<string, string> getTag) : IColumn;

    public static class DefaultColumnProviders
    {
        public static readonly IColumnProvider[] Instance = [];
    }

    public static class Column
    {
        public const string
            Method = "Method", Job = "Job", Runtime = "Runtime", Mean = "Mean", Error = "Error", StdDev = "StdDev",
            Median = "Median", Ratio = "Ratio", RatioSD = "RatioSD", Gen0 = "Gen0", Gen1 = "Gen1", Gen2 = "Gen2",
            Allocated = "Allocated", AllocRatio = "Alloc Ratio";
    }
}

namespace BenchmarkDotNet.Exporters
{
    public interface IExporter;

    /// <summary>Gives each exporter its `Default`.</summary>
    public class IgnoredExporter : IExporter
    {
        public static readonly IExporter Default = new IgnoredExporter();
    }

    public class MarkdownExporter : IgnoredExporter
    {
        public static readonly IExporter
            GitHub = Default, StackOverflow = Default, Atlassian = Default, Console = Default;
    }

    public class HtmlExporter : IgnoredExporter;

    public class PlainExporter : IgnoredExporter;

    public class RPlotExporter : IgnoredExporter;

    public class AsciiDocExporter : IgnoredExporter;
}

namespace BenchmarkDotNet.Exporters.Csv
{
    public class CsvExporter : IgnoredExporter;

    public class CsvMeasurementsExporter : IgnoredExporter;
}

namespace BenchmarkDotNet.Exporters.Json
{
    public class JsonExporter : IgnoredExporter
    {
        public static readonly IExporter
            Brief = Default, Full = Default, BriefCompressed = Default, FullCompressed = Default;
    }
}

namespace BenchmarkDotNet.Loggers
{
    public interface ILogger;

    public class ConsoleLogger : ILogger
    {
        public static readonly ILogger Default = new ConsoleLogger(), Ascii = Default, Unicode = Default;
    }
}

namespace BenchmarkDotNet.Validators
{
    public class JitOptimizationsValidator : IValidator
    {
        public static readonly IValidator FailOnError = new JitOptimizationsValidator(), DontFailOnError = FailOnError;
    }

    public class ExecutionValidator : JitOptimizationsValidator;
}

namespace BenchmarkDotNet.Order
{
    public enum SummaryOrderPolicy { Default, FastestToSlowest, SlowestToFastest, Method, Declared }

    public enum MethodOrderPolicy { Declared, Alphabetical }

    public interface IOrderer;

    public class DefaultOrderer(
        SummaryOrderPolicy summaryOrderPolicy = default, MethodOrderPolicy methodOrderPolicy = default)
        : IOrderer;
}

namespace BenchmarkDotNet.Mathematics
{
    public enum NumeralSystem { Arabic, Roman, Stars }
}

namespace BenchmarkDotNet.Reports
{
    public class Summary;

    public class SummaryStyle
    {
        public static readonly SummaryStyle Default = new();

        public SummaryStyle WithRatioStyle(Columns.RatioStyle ratioStyle) => this;
        public SummaryStyle WithTimeUnit(Perfolizer.Horology.TimeUnit timeUnit) => this;
        public SummaryStyle WithSizeUnit(Columns.SizeUnit sizeUnit) => this;
        public SummaryStyle WithMaxParameterColumnWidth(int maxParameterColumnWidth) => this;
        public SummaryStyle WithCultureInfo(System.Globalization.CultureInfo cultureInfo) => this;
    }
}

// Namespaces that older or Windows-only source imports. Their types are all in the ones above.
namespace BenchmarkDotNet.Attributes.Jobs { internal class Moved; }
namespace BenchmarkDotNet.Attributes.Columns { internal class Moved; }
namespace BenchmarkDotNet.Attributes.Exporters { internal class Moved; }
namespace BenchmarkDotNet.Horology { internal class Moved; }
namespace BenchmarkDotNet.Parameters { internal class Moved; }
namespace BenchmarkDotNet.Diagnostics.Windows.Configs { internal class Moved; }
