import { groups } from "d3-array";
import { z } from "zod";
import { finiteOrNull, parseJson } from "../json";
import { intervalFrom } from "../precision";
import type { ParsedFile, Row } from "../reading";
import { conditionsOf, jobNamer, settingsIn } from "./jobs";
import { FAILED, paramsOf, unquoted } from "./names";

const measurementSchema = z.object({
  IterationMode: z.string(),
  /** Before version 0.11, the mode said this too. */
  IterationStage: z.string().optional(),
  LaunchIndex: z.number(),
  Operations: z.number(),
  Nanoseconds: z.number(),
});

const benchmarkSchema = z.object({
  DisplayInfo: z.string().default(""),
  Namespace: z.string().nullish(),
  Type: z.string().default(""),
  Method: z.string(),
  MethodTitle: z.string().optional(),
  Parameters: z.string().optional(),
  Statistics: z
    .object({
      N: z.int().optional(),
      Mean: finiteOrNull,
      StandardError: finiteOrNull,
      OriginalValues: z.array(z.number()).optional(),
      ConfidenceInterval: z.object({ Margin: finiteOrNull }).nullish(),
    })
    .nullish(),
  Memory: z.record(z.string(), finiteOrNull).nullish(),
  Measurements: z.array(measurementSchema).nullish(),
});
type Benchmark = z.infer<typeof benchmarkSchema>;

const reportSchema = z.object({
  HostEnvironmentInfo: z.record(z.string(), z.unknown()).default({}),
  Benchmarks: z.array(benchmarkSchema),
});

export function readDotnetJson(json: unknown): ParsedFile {
  const { HostEnvironmentInfo: host, Benchmarks } = parseJson(reportSchema, json, "BenchmarkDotNet");
  const texts = (...values: unknown[]) => values.filter((value) => typeof value === "string");
  const jobsDiffer = new Set(Benchmarks.map(jobOf)).size > 1;
  const nameOf = jobNamer(Benchmarks.map(jobOf));
  const [runtime, processor] = [texts(host.RuntimeVersion)[0], texts(host.ProcessorName)[0]];
  return {
    format: "BenchmarkDotNet JSON",
    engine: texts("BenchmarkDotNet", host.BenchmarkDotNetVersion).join(" "),
    environment: texts(host.ProcessorName, host.OsVersion, host.RuntimeVersion).join(", "),
    rows: Benchmarks.map((benchmark) => ({
      ...rowOf(benchmark),
      ...conditionsOf(settingsIn(jobOf(benchmark)), { host: runtime, processor }),
      series: jobsDiffer ? nameOf(jobOf(benchmark)) : undefined,
    })),
  };
}

/** The job is named only in "Type.Method: Job(Setting=…) [Parameter=…]". */
function jobOf({ DisplayInfo, Type, Method, MethodTitle = Method, Parameters }: Benchmark): string {
  const afterName = DisplayInfo.slice(DisplayInfo.indexOf(": ", Type.length + MethodTitle.length) + 2);
  return Parameters ? (afterName.split(" [", 1)[0] ?? "") : afterName;
}

function rowOf(benchmark: Benchmark): Row {
  const { Namespace, Type, Method, MethodTitle = Method, Parameters, Statistics, Memory } = benchmark;
  const owner = [Namespace, Type].filter(Boolean).join(".");
  const row = {
    class: owner,
    name: unquoted(MethodTitle),
    params: paramsOf(Parameters, benchmark.DisplayInfo),
    mode: "avgt",
    unit: "ns/op",
  } as const;
  if (Statistics?.Mean == null) return { ...row, ...FAILED };

  const launches = groups(benchmark.Measurements ?? [], ({ LaunchIndex }) => LaunchIndex).map(
    ([, launch]) => launch,
  );
  const timesAt = (stage: string): number[][] =>
    launches.map((launch) =>
      launch
        .filter(
          ({ IterationMode, IterationStage = IterationMode }) =>
            IterationMode !== "Overhead" && IterationStage === stage,
        )
        .map(({ Nanoseconds, Operations }) => Nanoseconds / Math.max(Operations, 1)),
    );
  const measured = timesAt("Result");
  const results = measured.some(({ length }) => length > 0) ? measured : [Statistics.OriginalValues ?? []];
  const operations = Memory?.TotalOperations;
  const collections = (generation: string) => [
    generation,
    ((Memory?.[`${generation}Collections`] ?? 0) * 1000) / (operations ?? 1),
  ];
  const { N: count, Mean, StandardError } = Statistics;
  const exact = (value: number) => ({ value, rounding: 0 });
  const needsInterval = results.every(({ length }) => length === 0) && StandardError !== null;
  return {
    ...row,
    ...(needsInterval && intervalFrom({ mean: exact(Mean), standardError: exact(StandardError), count })),
    mean: Mean,
    error: Statistics.ConfidenceInterval?.Margin ?? null,
    samples: results.flat(),
    launches: results.map(({ length }) => length).filter(Boolean),
    warmups: timesAt("Warmup"),
    allocatedBytes: Memory?.BytesAllocatedPerOperation ?? undefined,
    collections: operations ? Object.fromEntries(["Gen0", "Gen1", "Gen2"].map(collections)) : undefined,
  };
}
