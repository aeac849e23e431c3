using BenchmarkDotNet.Diagnosers;
using BenchmarkDotNet.Mathematics;
using BenchmarkDotNet.Order;

// The parameters are here so that source which names them compiles.
#pragma warning disable CS9113

namespace BenchmarkDotNet.Attributes;

/// <summary>
/// An attribute that changes only BenchmarkDotNet's reports or tooling. It earns a note, and nothing else.
/// </summary>
[AttributeUsage(AttributeTargets.Class | AttributeTargets.Method | AttributeTargets.Assembly, AllowMultiple = true)]
public abstract class IgnoredAttribute : Attribute, IConfigSource
{
    public IConfig Config => new ManualConfig().Ignoring($"[{GetType().Name.Replace(nameof(Attribute), "")}]");
}

// Diagnosers and profilers.
public class HardwareCountersAttribute(params HardwareCounter[] counters) : IgnoredAttribute;
public class DisassemblyDiagnoserAttribute(
    int maxDepth = 1, DisassemblySyntax syntax = default, bool printSource = false,
    bool printInstructionAddresses = false, bool exportGithubMarkdown = true, bool exportHtml = false,
    bool exportCombinedDisassemblyReport = false, bool exportDiff = false, bool printAsm = true,
    bool printIL = false, bool printPrologAndEpilog = false, int recursiveDepth = 1, bool printDiff = false,
    params string[] filters) : IgnoredAttribute;
public class InliningDiagnoserAttribute(
    bool logFailuresOnly = true, bool filterByNamespace = true, string[]? allowedNamespaces = null)
    : IgnoredAttribute;
public class TailCallDiagnoserAttribute(bool logFailuresOnly = true, bool filterByNamespace = true) : IgnoredAttribute;
public class ThreadingDiagnoserAttribute(
    bool displayLockContentionWhenZero = true, bool displayCompletedWorkItemCountWhenZero = true)
    : IgnoredAttribute;
public class ExceptionDiagnoserAttribute(bool displayExceptionsIfZeroValue = true) : IgnoredAttribute;
public class EventPipeProfilerAttribute(EventPipeProfile profile) : IgnoredAttribute;
public class EtwProfilerAttribute(bool performExtraBenchmarksRun = true) : IgnoredAttribute;
public class PerfCollectProfilerAttribute(bool performExtraBenchmarksRun = false) : IgnoredAttribute;
public class JitStatsDiagnoserAttribute : IgnoredAttribute;
public class NativeMemoryProfilerAttribute : IgnoredAttribute;
public class ConcurrencyVisualizerProfilerAttribute : IgnoredAttribute;
public class DotTraceDiagnoserAttribute : IgnoredAttribute;
public class DotMemoryDiagnoserAttribute : IgnoredAttribute;

// Columns and their order.
public class OrdererAttribute(
    SummaryOrderPolicy summaryOrderPolicy = default, MethodOrderPolicy methodOrderPolicy = default)
    : IgnoredAttribute;
public class HideColumnsAttribute(params string[] names) : IgnoredAttribute;
public class RankColumnAttribute(NumeralSystem system = default) : IgnoredAttribute;
public class StatisticalTestColumnAttribute(string threshold = "") : IgnoredAttribute;
public class MinColumnAttribute : IgnoredAttribute;
public class MaxColumnAttribute : IgnoredAttribute;
public class MeanColumnAttribute : IgnoredAttribute;
public class MedianColumnAttribute : IgnoredAttribute;
public class Q1ColumnAttribute : IgnoredAttribute;
public class Q3ColumnAttribute : IgnoredAttribute;
public class StdDevColumnAttribute : IgnoredAttribute;
public class StdErrorColumnAttribute : IgnoredAttribute;
public class SkewnessColumnAttribute : IgnoredAttribute;
public class KurtosisColumnAttribute : IgnoredAttribute;
public class MValueColumnAttribute : IgnoredAttribute;
public class IterationsColumnAttribute : IgnoredAttribute;
public class AllStatisticsColumnAttribute : IgnoredAttribute;
public class ConfidenceIntervalErrorColumnAttribute : IgnoredAttribute;
public class OperationsPerSecondAttribute : IgnoredAttribute;
public class BaselineColumnAttribute : IgnoredAttribute;
public class CategoriesColumnAttribute : IgnoredAttribute;
public class NamespaceColumnAttribute : IgnoredAttribute;
public class LogicalGroupColumnAttribute : IgnoredAttribute;

// Exporters.
public class JsonExporterAttribute(
    string fileNameSuffix = "", bool indentJson = false, bool excludeMeasurements = false)
    : IgnoredAttribute
{
    public class Brief : IgnoredAttribute;
    public class Full : IgnoredAttribute;
    public class BriefCompressed : IgnoredAttribute;
    public class FullCompressed : IgnoredAttribute;
}
public class MarkdownExporterAttribute : IgnoredAttribute
{
    public class Default : IgnoredAttribute;
    public class GitHub : IgnoredAttribute;
    public class StackOverflow : IgnoredAttribute;
    public class Atlassian : IgnoredAttribute;
}
public class CsvExporterAttribute : IgnoredAttribute;
public class CsvMeasurementsExporterAttribute : IgnoredAttribute;
public class HtmlExporterAttribute : IgnoredAttribute;
public class XmlExporterAttribute : IgnoredAttribute;
public class PlainExporterAttribute : IgnoredAttribute;
public class RPlotExporterAttribute : IgnoredAttribute;
public class AsciiDocExporterAttribute : IgnoredAttribute;

// The rest of the tooling.
public class AotFilterAttribute(string? reason = null) : IgnoredAttribute;
public class ArtifactsPathAttribute(string value) : IgnoredAttribute;
public class KeepBenchmarkFilesAttribute(bool value = true) : IgnoredAttribute;
public class StopOnFirstErrorAttribute(bool value = true) : IgnoredAttribute;
public class ExecutionValidatorAttribute(bool failOnError = true) : IgnoredAttribute;
public class MaxRelativeErrorAttribute(double maxRelativeError) : IgnoredAttribute;
public class MaxAbsoluteErrorAttribute(double nanoseconds) : IgnoredAttribute;
public class MinInvokeCountAttribute(int minInvokeCount) : IgnoredAttribute;
public class UnicodeConsoleLoggerAttribute : IgnoredAttribute;
