using System.Diagnostics;
using System.Globalization;
using Benchbook.Discovery;

namespace Benchbook.Measuring;

/// <summary>What the process finds out about itself. settings.ts holds it against what was asked for.</summary>
internal static class ProcessFacts
{
    public static Json Of(BenchmarkMethod benchmark)
    {
        var code = benchmark.Owner.Type.Assembly;
        var isDebug = code.GetCustomAttribute<DebuggableAttribute>()?.IsJITOptimizerDisabled == true;
        var facts = new Json
        {
            ["cpus"] = Environment.ProcessorCount.ToString(CultureInfo.InvariantCulture),
            ["configuration"] = isDebug ? "debug" : "release",
            ["operationsPerCall"] = benchmark.OperationsPerCall.ToString(CultureInfo.InvariantCulture),
        };
        AddRuntime(facts);
        return facts;
    }

#if MONO
    private static void AddRuntime(Json facts)
    {
        facts["runtime"] = System.Runtime.InteropServices.RuntimeInformation.FrameworkDescription.Split('(')[0].Trim();
        facts["collector"] = "SGen";
    }
#else
    /// <summary>Our name for each of the collector's settings, and its own.</summary>
    private static readonly string[][] CollectorSettings =
    [
        ["concurrent", "ConcurrentGC"], ["heaps", "HeapCount"], ["largeObjectBytes", "LOHThreshold"],
        ["conserveMemory", "GCConserveMem"], ["retainsMemory", "RetainVM"],
    ];

    private static void AddRuntime(Json facts)
    {
        facts["runtime"] = $".NET {Environment.Version}";
        facts["collector"] = System.Runtime.GCSettings.IsServerGC ? "server" : "workstation";
        facts["vectors"] =
            System.Runtime.Intrinsics.X86.Avx512F.IsSupported ? "512"
            : System.Runtime.Intrinsics.X86.Avx2.IsSupported ? "256"
            : System.Runtime.Intrinsics.Vector128.IsHardwareAccelerated ? "128" : "0";
        var settings = GC.GetConfigurationVariables();
        foreach (var names in CollectorSettings)
        {
            if (!settings.TryGetValue(names[1], out var value)) continue;
            facts[names[0]] =
                value is bool isOn ? (isOn ? "1" : "0") : Convert.ToString(value, CultureInfo.InvariantCulture);
        }
    }
#endif
}
