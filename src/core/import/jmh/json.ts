import { sum } from "d3-array";
import { z } from "zod";
import { finiteOrNull, parseJson } from "../json";
import { distinct, failed, ImportProblem, type ParsedFile, type Row } from "../reading";
import { conversionFrom } from "../units";
import { conditionsOf } from "./conditions";
import { addSecondary, modeOf, namesIn } from "./scores";

const metricSchema = z.object({
  score: finiteOrNull,
  scoreError: finiteOrNull,
  scoreUnit: z.string(),
  rawData: z.array(z.array(finiteOrNull)).optional(),
  /** For each fork and iteration, pairs of a time and how often it was seen. */
  rawDataHistogram: z.array(z.array(z.array(z.tuple([z.number(), z.number()])))).optional(),
});

const benchmarkSchema = z.object({
  jmhVersion: z.string().optional(),
  vmName: z.string().optional(),
  jdkVersion: z.string().optional(),
  jvmArgs: z.array(z.string()).optional(),
  measurementBatchSize: z.int().optional(),
  benchmark: z.string(),
  mode: z.string().optional(),
  threads: z.int().optional(),
  params: z.record(z.string(), z.coerce.string()).optional(),
  primaryMetric: metricSchema,
  secondaryMetrics: z.record(z.string(), metricSchema).optional(),
});

export function readJmhJson(json: unknown[]): ParsedFile {
  const benchmarks = parseJson(z.array(benchmarkSchema), json, "JMH");
  return {
    format: "JMH JSON",
    engine: `JMH ${distinct(benchmarks.map(({ jmhVersion }) => jmhVersion))}`.trim(),
    environment: distinct(
      benchmarks.map(({ vmName = "", jdkVersion = "" }) => `${vmName} ${jdkVersion}`.trim()),
    ),
    rows: benchmarks.map(rowOf),
  };
}

function iterationsByFork({ rawData, rawDataHistogram = [] }: z.infer<typeof metricSchema>): number[][] {
  const meanOf = (bins: [number, number][]): number =>
    sum(bins, ([time, count]) => time * count) / sum(bins, ([, count]) => count);
  const forks = rawData ?? rawDataHistogram.map((fork) => fork.map(meanOf));
  return forks.map((fork) => fork.filter((value): value is number => Number.isFinite(value)));
}

function rowOf(given: z.infer<typeof benchmarkSchema>): Row {
  const { benchmark, params, primaryMetric, secondaryMetrics = {} } = given;
  const { score, scoreError, scoreUnit } = primaryMetric;
  const conversion = conversionFrom(scoreUnit);
  if (!conversion) throw new ImportProblem(`${benchmark}: “${scoreUnit}” is no unit of time or throughput.`);
  const { unit, convert } = conversion;
  const named = {
    ...namesIn(benchmark),
    ...conditionsOf(given),
    params,
    mode: modeOf(given.mode, unit),
    unit,
  };
  if (score === null) return { ...named, ...failed("The file has no score for it.") };

  const forks = iterationsByFork(primaryMetric);
  const row: Row = {
    ...named,
    mean: convert(score),
    error: scoreError && convert(scoreError),
    samples: forks.flat().map(convert),
    launches: forks.map(({ length }) => length),
  };
  for (const [name, metric] of Object.entries(secondaryMetrics)) {
    const { score: mean, scoreError: error, scoreUnit: unit } = metric;
    if (mean !== null)
      addSecondary(row, { name, unit, mean, error, samples: iterationsByFork(metric).flat() });
  }
  return row;
}
