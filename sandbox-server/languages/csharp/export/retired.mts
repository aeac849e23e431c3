/** What our engine still reads, so that old listings run, and BenchmarkDotNet 0.15 drops or warns of. */
import { lineAt } from "../../../../src/core/code-text";

const retired = (instead: string): string => `has been retired from BenchmarkDotNet. Use ${instead}.`;
const obsolete = (instead: string): string => `is obsolete in BenchmarkDotNet. Use ${instead}.`;
const elsewhere = (name: string): string => `needs the package BenchmarkDotNet.Diagnostics.${name}.`;
const attributes = (names: string): RegExp => new RegExp(`\\b(?:${names})(?:Attribute)?\\b`, "g");

const advice: [RegExp, string][] = [
  [attributes("ClrJob"), obsolete("[SimpleJob(RuntimeMoniker.Net48)]")],
  [attributes("CoreJob"), obsolete("[SimpleJob(RuntimeMoniker.Net10_0)]")],
  [attributes("DryClrJob"), obsolete("[DryJob(RuntimeMoniker.Net48)]")],
  [attributes("DryCoreJob"), obsolete("[DryJob(RuntimeMoniker.Net10_0)]")],
  [attributes("DryMonoJob"), obsolete("[DryJob(RuntimeMoniker.Mono)]")],
  [/\bRuntimeMoniker\.NetCoreApp50\b/g, obsolete("RuntimeMoniker.Net50")],
  [attributes("CoreRtJob"), retired("[SimpleJob(RuntimeMoniker.NativeAot10_0)]")],
  [/\bRuntimeMoniker\.CoreRt\d+/g, retired("RuntimeMoniker.NativeAot10_0")],
  [/\b(?:Job|Runtime)\.(?:Clr|Core|CoreRT|Mono)\b/g, retired("Job.Default.WithRuntime(...)")],
  [/\btargetCount(?=\s*:)/g, retired("iterationCount")],
  [/\bWithTargetCount\b/g, retired("WithIterationCount")],
  [/\bisBaseline(?=\s*:)/g, retired("baseline")],
  [
    /\b(?:printAsm|printIL|printPrologAndEpilog|recursiveDepth|printDiff)(?=\s*:)/g,
    retired("maxDepth, printSource and exportDiff"),
  ],
  [
    attributes("(?:Inlining|TailCall|JitStats)Diagnoser|(?:Etw|NativeMemory|ConcurrencyVisualizer)Profiler"),
    elsewhere("Windows"),
  ],
  [attributes("HardwareCounters"), elsewhere("Windows")],
  [attributes("DotTraceDiagnoser"), elsewhere("dotTrace")],
  [attributes("DotMemoryDiagnoser"), elsewhere("dotMemory")],
];

/** A sentence for the first use of each name, in the order of the source. */
export function retiredIn(code: string): string[] {
  const uses = advice
    .flatMap(([pattern, text]) =>
      [...code.matchAll(pattern)].map(({ 0: name, index }) => ({ name, index, text })),
    )
    .sort((a, b) => a.index - b.index);
  const seen = new Set<string>();
  return uses
    .filter(({ name }) => !seen.has(name) && seen.add(name))
    .map(({ name, index, text }) => `Line ${lineAt(code, index)}: ${name} ${text}`);
}
