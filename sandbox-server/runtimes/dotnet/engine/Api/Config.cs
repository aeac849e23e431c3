using Benchbook;
using BenchmarkDotNet.Columns;
using BenchmarkDotNet.Diagnosers;
using BenchmarkDotNet.Exporters;
using BenchmarkDotNet.Filters;
using BenchmarkDotNet.Loggers;
using BenchmarkDotNet.Order;
using BenchmarkDotNet.Reports;
using BenchmarkDotNet.Validators;

namespace BenchmarkDotNet.Configs;

public enum BenchmarkLogicalGroupRule { ByMethod, ByJob, ByParams, ByCategory }

[Flags]
public enum ConfigOptions
{
    Default = 0, KeepBenchmarkFiles = 1, JoinSummary = 2, StopOnFirstError = 4, DisableOptimizationsValidator = 8,
    DontOverwriteResults = 16, DisableLogFile = 32,
}

public interface IConfig;

public interface IConfigSource
{
    IConfig Config { get; }
}

public static class DefaultConfig
{
    public static ManualConfig Instance => new();
}

public class ManualConfig : IConfig
{
    internal List<Job> Jobs { get; } = [];
    internal List<Func<Job, Job>> Mutators { get; } = [];
    internal List<IFilter> Filters { get; } = [];
    internal List<BenchmarkLogicalGroupRule> GroupRules { get; } = [];
    internal List<ReturnValueValidator> Validators { get; } = [];
    internal List<string> Notes { get; } = [];

    public static ManualConfig CreateEmpty() => new();
    public static ManualConfig CreateMinimumViable() => new();
    public static ManualConfig Create(IConfig config) => Union([config]);

    public ManualConfig AddJob(params Job[] newJobs)
    {
        foreach (var job in newJobs)
        {
            if (job.Meta.IsMutator) AddMutator(other => other.MutatedBy(job));
            else Jobs.Add(job);
        }
        return this;
    }

    public ManualConfig AddFilter(params IFilter[] newFilters) => Adding(Filters, newFilters);
    public ManualConfig AddLogicalGroupRules(params BenchmarkLogicalGroupRule[] rules) => Adding(GroupRules, rules);

    public ManualConfig AddDiagnoser(params IDiagnoser[] newDiagnosers)
    {
        foreach (var diagnoser in newDiagnosers.Where(diagnoser => diagnoser is not MemoryDiagnoser))
        {
            var type = diagnoser.GetType();
            if (type.Assembly != typeof(IDiagnoser).Assembly)
                throw new Refusal($"{type.Name} is a custom diagnoser, which the Benchbook C# engine cannot run.");
            Ignoring(type.Name);
        }
        return this;
    }

    public ManualConfig AddValidator(params IValidator[] newValidators)
    {
        Validators.AddRange(newValidators.OfType<ReturnValueValidator>());
        return newValidators.All(validator => validator is ReturnValueValidator) ? this : Ignoring("AddValidator");
    }

    public ManualConfig AddHardwareCounters(params HardwareCounter[] newHardwareCounters) =>
        Ignoring("HardwareCounters");
    public ManualConfig AddColumn(params IColumn[] newColumns) => Ignoring("AddColumn");
    public ManualConfig AddColumnProvider(params IColumnProvider[] newColumnProviders) => Ignoring("AddColumnProvider");
    public ManualConfig HideColumns(params string[] columnNames) => Ignoring("HideColumns");
    public ManualConfig AddExporter(params IExporter[] newExporters) => Ignoring("AddExporter");
    public ManualConfig AddLogger(params ILogger[] newLoggers) => Ignoring("AddLogger");
    public ManualConfig WithOrderer(IOrderer orderer) => Ignoring("Orderer");
    public ManualConfig WithSummaryStyle(SummaryStyle summaryStyle) => Ignoring("SummaryStyle");
    public ManualConfig WithOptions(ConfigOptions options) => Ignoring("ConfigOptions");
    public ManualConfig WithOption(ConfigOptions option, bool value) => Ignoring("ConfigOptions");
    public ManualConfig WithArtifactsPath(string artifactsPath) => Ignoring("ArtifactsPath");

    public IOrderer? Orderer { get => null; set => Ignoring("Orderer"); }
    public SummaryStyle SummaryStyle { get => SummaryStyle.Default; set => Ignoring("SummaryStyle"); }
    public ConfigOptions Options { get => default; set => Ignoring("ConfigOptions"); }

    // The spellings of BenchmarkDotNet 0.10 and 0.11.
    public void Add(params Job[] newJobs) => AddJob(newJobs);
    public void Add(params IFilter[] newFilters) => AddFilter(newFilters);
    public void Add(params BenchmarkLogicalGroupRule[] rules) => AddLogicalGroupRules(rules);
    public void Add(params IDiagnoser[] newDiagnosers) => AddDiagnoser(newDiagnosers);
    public void Add(params HardwareCounter[] newHardwareCounters) => AddHardwareCounters(newHardwareCounters);
    public void Add(params IColumn[] newColumns) => AddColumn(newColumns);
    public void Add(params IColumnProvider[] newColumnProviders) => AddColumnProvider(newColumnProviders);
    public void Add(params IExporter[] newExporters) => AddExporter(newExporters);
    public void Add(params ILogger[] newLoggers) => AddLogger(newLoggers);
    public void Add(params IValidator[] newValidators) => AddValidator(newValidators);
    public ManualConfig With(params Job[] jobs) => AddJob(jobs);
    public ManualConfig With(params IFilter[] filters) => AddFilter(filters);
    public ManualConfig With(params IDiagnoser[] diagnosers) => AddDiagnoser(diagnosers);
    public ManualConfig With(params IColumn[] columns) => AddColumn(columns);
    public ManualConfig With(params IValidator[] validators) => AddValidator(validators);
    public ManualConfig With(params IExporter[] exporters) => AddExporter(exporters);

    public void Add(IConfig config)
    {
        var other = config as ManualConfig
            ?? throw new Refusal($"{config.GetType().Name} must derive from ManualConfig.");
        Jobs.AddRange(other.Jobs);
        Mutators.AddRange(other.Mutators);
        Filters.AddRange(other.Filters);
        GroupRules.AddRange(other.GroupRules);
        Validators.AddRange(other.Validators);
        Notes.AddRange(other.Notes);
    }

    internal static ManualConfig Union(IEnumerable<IConfig> configs)
    {
        var union = new ManualConfig();
        foreach (var config in configs) union.Add(config);
        return union;
    }

    internal static IConfig Instantiate(Type type) =>
        Activator.CreateInstance(type, nonPublic: true) as IConfig
            ?? throw new Refusal($"{type.Name} must derive from ManualConfig.");

    internal static string NoteOnIgnoring(string setting) => setting.Trim('[', ']') switch
    {
        "DisassemblyDiagnoser" or "--disasm" or "-d" =>
            $"{setting} writes no report here. Under the hood shows each method's IL and machine code.",
        "InProcess" or "DebugInProcessConfig" => $"{setting} is ignored: every case runs in a process of its own.",
        "MaxRelativeError" or "MaxAbsoluteError" or "MinInvokeCount" or "AnalyzeLaunchVariance" =>
            $"{setting} is ignored: the preset decides how long to measure, and each result shows its own interval.",
        _ when setting.StartsWith("-") => $"{setting}, which Main passes to the runner, is ignored.",
        _ => $"{setting} is ignored: it changes only BenchmarkDotNet's reports and tools, and no measurement.",
    };

    internal ManualConfig AddMutator(Func<Job, Job> mutate) => Adding(Mutators, [mutate]);

    internal ManualConfig Ignoring(string setting) => Adding(Notes, [NoteOnIgnoring(setting)]);

    private ManualConfig Adding<T>(List<T> list, T[] items)
    {
        list.AddRange(items);
        return this;
    }
}

public class DebugInProcessConfig : ManualConfig
{
    public DebugInProcessConfig() => Ignoring(nameof(DebugInProcessConfig));
}
