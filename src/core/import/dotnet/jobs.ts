/** BenchmarkDotNet's jobs: their names, and what their settings say of how a case ran. */
import { rollup } from "d3-array";
import { observedOf, type Conditions } from "../reading";

export type JobSettings = Map<string, string>;

const SETTINGS = `Job Runtime Toolchain Jit Platform Affinity EnvironmentVariables LargeAddressAware PowerPlanMode
  AnalyzeLaunchVariance EvaluateOverhead MaxAbsoluteError MaxRelativeError MinInvokeCount MinIterationTime OutlierMode
  RemoveOutliers AllowVeryLargeObjects Concurrent CpuGroups Force HeapAffinitizeMask HeapCount NoAffinitize RetainVm
  Server Arguments BuildConfiguration Clock EngineFactory NuGetReferences IsMutator InvocationCount IterationCount
  IterationTime LaunchCount MaxIterationCount MaxWarmupIterationCount MemoryRandomization MinIterationCount
  MinWarmupIterationCount RunStrategy UnrollFactor WarmupCount TargetCount IsBaseline`;

const spellings = new Map(SETTINGS.split(/\s+/).map((name) => [name.toLowerCase(), name]));

/** The setting that a heading may name, as BenchmarkDotNet spells it. */
export const settingNamed = (heading = ""): string | undefined =>
  spellings.get(heading.toLowerCase().replaceAll(" ", ""));

/** The settings that change what is measured, and not only how often. Each has the values that change nothing. */
const USUAL: Record<string, RegExp> = {
  Server: /^False$/i,
  Concurrent: /^True$/i,
  Force: /^True$/i,
  RetainVm: /^False$/i,
  HeapCount: /^$/,
  Jit: /^RyuJit$/,
  EnvironmentVariables: /^Empty$/,
  Arguments: /^$/,
  BuildConfiguration: /^Release$/,
  NuGetReferences: /^$/,
  RunStrategy: /^Throughput$/,
  MemoryRandomization: /^False$/i,
  Platform: /^(?!X86)/,
  Affinity: /^1+$/,
  Toolchain: /^$/,
};

const OLD_RUNTIME_NAMES = new Map<string | undefined, string>([
  ["Core", ".NET Core"],
  ["Clr", ".NET Framework"],
  ["Default", ""],
]);

/** What a report says beside a job's settings. */
interface Surroundings {
  /** The runtime that the job's process reported. */
  reported?: string;
  /** That of the program that started it, which a job keeps unless it asks for another. */
  host?: string;
  processor?: string;
}

/** `settings` is undefined where a file may have left some out. */
export function conditionsOf(
  settings: JobSettings | undefined,
  { reported, host, processor }: Surroundings = {},
): Conditions {
  const flags =
    settings &&
    Object.entries(USUAL).flatMap(([name, usual]) => {
      const value = settings.get(name) ?? "Default";
      return value === "Default" || usual.test(value) ? [] : `${name}=${value}`;
    });
  const ofHost = settings?.has("Toolchain") ? undefined : host;
  // ".NET 8.0.1 (8.0.123.58001), X64 RyuJIT AVX2"
  const runtime = (reported ?? settings?.get("Runtime") ?? ofHost)?.split(/ \(|, /)[0];
  return { flags, observed: observedOf({ runtime: OLD_RUNTIME_NAMES.get(runtime) ?? runtime, processor }) };
}

/** A name such as Job-QXKWZP tells a reader nothing. */
export const isMadeUp = (name: string): boolean => name.startsWith("Job-");

function partsOf(display: string): [name: string, settings: string] {
  const [, name = display, settings = ""] = /^([^(]+)\((.*)\)$/.exec(display) ?? [];
  return [name, settings];
}

/** From "Name(Setting=…, Setting=…)". */
export function settingsIn(display: string): JobSettings {
  return settingsOf(partsOf(display)[1].split(/, (?=\w+=)/));
}

/** From pieces such as "Server=True". */
export function settingsOf(pairs: string[]): JobSettings {
  return new Map(
    pairs.flatMap((pair): [string, string][] => {
      const [name = "", value] = pair.split(/=(.*)/s);
      return value !== undefined && settingNamed(name) === name ? [[name, value.trim()]] : [];
    }),
  );
}

/** Names each "Name(Setting=…)" by its name, unless that is made up or another job has it too. */
export function jobNamer(displays: string[]): (display: string) => string {
  const namesakes = rollup(
    new Set(displays),
    ({ length }) => length,
    (display) => partsOf(display)[0],
  );
  return (display) => {
    const [name, settings] = partsOf(display);
    return ((isMadeUp(name) || namesakes.get(name)! > 1) && settings) || name;
  };
}
