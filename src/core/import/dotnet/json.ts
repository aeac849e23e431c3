import { z } from "zod";
import { remembered } from "../../remembered";
import { flattened } from "../../statistics/counted";
import { checked, numberSchema, finiteOrNull, listSchema } from "../json";
import { withInterval } from "../precision";
import { newRow, type ParsedFile, type Row } from "../reading";
import { conditionsOf, jobNamer, settingsIn } from "./jobs";
import { classOf, FAILED, paramsOf, unquoted } from "./names";

interface Measurement {
  IterationMode: string;
  /** Before version 0.11, the mode said this too. */
  IterationStage?: string;
  LaunchIndex: number;
  Operations: number;
  Nanoseconds: number;
}

function isMeasurement(value: unknown): boolean {
  const {
    IterationMode,
    IterationStage = "",
    LaunchIndex,
    Operations,
    Nanoseconds,
  } = (value ?? {}) as Measurement;
  return (
    typeof IterationMode === "string" &&
    typeof IterationStage === "string" &&
    Number.isFinite(LaunchIndex) &&
    Number.isFinite(Operations) &&
    Number.isFinite(Nanoseconds)
  );
}

const benchmarkSchema = z.object({
  DisplayInfo: z.string().optional(),
  Namespace: z.string().nullish(),
  Type: z.string().optional(),
  Method: z.string(),
  MethodTitle: z.string().optional(),
  Parameters: z.string().optional(),
  Statistics: z
    .object({
      N: z.int().optional(),
      Mean: numberSchema,
      StandardError: numberSchema,
      OriginalValues: listSchema<number>(Number.isFinite, "numbers").optional(),
      ConfidenceInterval: z.object({ Margin: numberSchema }).nullish(),
    })
    .nullish(),
  Memory: z.record(z.string(), numberSchema).nullish(),
  Measurements: listSchema<Measurement>(isMeasurement, "measurements").nullish(),
});
type Benchmark = z.infer<typeof benchmarkSchema>;

const reportSchema = z.object({
  HostEnvironmentInfo: z.record(z.string(), z.unknown()).optional(),
  Benchmarks: z.array(benchmarkSchema),
});

export function readDotnetJson(json: unknown): ParsedFile {
  const { HostEnvironmentInfo: host = {}, Benchmarks } = checked(reportSchema, json, "BenchmarkDotNet");
  const texts = (...values: unknown[]) => values.filter((value) => typeof value === "string");
  const jobs = [...new Set(Benchmarks.map(jobOf))];
  const nameOf = jobNamer(jobs);
  const [runtime, processor] = [texts(host.RuntimeVersion)[0], texts(host.ProcessorName)[0]];
  const factsOf = remembered((job: string) => ({
    ...conditionsOf(settingsIn(job), { host: runtime, processor }),
    series: jobs.length > 1 ? nameOf(job) : undefined,
  }));
  return {
    format: "BenchmarkDotNet JSON",
    engine: texts("BenchmarkDotNet", host.BenchmarkDotNetVersion).join(" "),
    environment: texts(host.ProcessorName, host.OsVersion, host.RuntimeVersion).join(", "),
    rows: Benchmarks.map((benchmark) => Object.assign(rowOf(benchmark), factsOf(jobOf(benchmark)))),
  };
}

/** The job is named only in "Type.Method: Job(Setting=…) [Parameter=…]". */
function jobOf({ DisplayInfo = "", Type = "", Method, MethodTitle = Method, Parameters }: Benchmark): string {
  const afterName = DisplayInfo.slice(DisplayInfo.indexOf(": ", Type.length + MethodTitle.length) + 2);
  return Parameters ? (afterName.split(" [", 1)[0] ?? "") : afterName;
}

function rowOf(benchmark: Benchmark): Row {
  const { Namespace, Type = "", Method, MethodTitle = Method, Parameters, Statistics, Memory } = benchmark;
  const row = newRow(unquoted(MethodTitle), "avgt", "ns/op");
  row.class = classOf(Namespace ?? "", Type);
  row.params = paramsOf(Parameters, benchmark.DisplayInfo);
  row.mean = finiteOrNull(Statistics?.Mean);
  if (!Statistics || row.mean === null) return Object.assign(row, FAILED);

  const launches = launchesOf(benchmark.Measurements ?? []);
  const measured = launches.map(({ results }) => results).filter(({ length }) => length > 0);
  const results = measured.length > 0 ? measured : [Statistics.OriginalValues ?? []];
  row.error = finiteOrNull(Statistics.ConfidenceInterval?.Margin);
  row.samples = flattened(results);
  row.launches = results.map(({ length }) => length).filter(Boolean);
  row.warmups = launches.map(({ warmups }) => warmups);
  row.allocatedBytes = finiteOrNull(Memory?.BytesAllocatedPerOperation) ?? undefined;
  const operations = finiteOrNull(Memory?.TotalOperations);
  const collections = (generation: string) => [
    generation,
    ((finiteOrNull(Memory?.[`${generation}Collections`]) ?? 0) * 1000) / operations!,
  ];
  if (operations) row.collections = Object.fromEntries(["Gen0", "Gen1", "Gen2"].map(collections));

  const standardError = finiteOrNull(Statistics.StandardError);
  if (row.samples.length > 0 || standardError === null) return row;
  const exact = (value: number) => ({ value, rounding: 0 });
  return withInterval(row, {
    mean: exact(row.mean),
    standardError: exact(standardError),
    count: Statistics.N,
  });
}

/** The times of each process. */
function launchesOf(measurements: Measurement[]): { warmups: number[]; results: number[] }[] {
  const launches = new Map<number, { warmups: number[]; results: number[] }>();
  for (const {
    IterationMode,
    IterationStage = IterationMode,
    LaunchIndex,
    Nanoseconds,
    Operations,
  } of measurements) {
    let launch = launches.get(LaunchIndex);
    if (!launch) launches.set(LaunchIndex, (launch = { warmups: [], results: [] }));
    if (IterationMode === "Overhead") continue;
    if (IterationStage === "Result") launch.results.push(Nanoseconds / Math.max(Operations, 1));
    if (IterationStage === "Warmup") launch.warmups.push(Nanoseconds / Math.max(Operations, 1));
  }
  return [...launches.values()];
}
