import { sum } from "d3-array";
import { z } from "zod";
import { remembered } from "../../remembered";
import { flattened } from "../../statistics/counted";
import {
  checked,
  numberSchema,
  finiteOrNull,
  isJsonNumber,
  isListOf,
  listSchema,
  type JsonNumber,
} from "../json";
import { distinct, failed, ImportProblem, type ParsedFile, type Row } from "../reading";
import { conversionFrom } from "../units";
import { conditionsOf } from "./conditions";
import { addSecondary, modeOf, rowNamed } from "./scores";

/** A time, and how often it was seen. */
type Bin = [number, number];

const isBin = (value: unknown): boolean => isListOf(value, Number.isFinite) && (value as Bin).length === 2;

const metricSchema = z.object({
  score: numberSchema,
  scoreError: numberSchema,
  scoreUnit: z.string(),
  /** For each fork, and in it for each iteration. */
  rawData: listSchema<JsonNumber[]>((fork) => isListOf(fork, isJsonNumber), "lists of numbers").optional(),
  rawDataHistogram: listSchema<Bin[][]>(
    (fork) => isListOf(fork, (bins) => isListOf(bins, isBin)),
    "lists of histograms",
  ).optional(),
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
  params: z.record(z.string(), z.unknown()).optional(),
  primaryMetric: metricSchema,
  secondaryMetrics: z.record(z.string(), metricSchema).optional(),
});

export function readJmhJson(json: unknown[]): ParsedFile {
  const benchmarks = checked(z.array(benchmarkSchema), json, "JMH");
  const machineOf = remembered((vmName: string) =>
    remembered((version: string) => `${vmName} ${version}`.trim()),
  );
  return {
    format: "JMH JSON",
    engine: `JMH ${distinct(benchmarks.map(({ jmhVersion }) => jmhVersion))}`.trim(),
    environment: distinct(
      benchmarks.map(({ vmName = "", jdkVersion = "" }) => machineOf(vmName)(jdkVersion)),
    ),
    rows: benchmarks.map(rowOf),
  };
}

function iterationsByFork({ rawData, rawDataHistogram = [] }: z.infer<typeof metricSchema>): number[][] {
  const meanOf = (bins: Bin[]): number =>
    sum(bins, ([time, count]) => time * count) / sum(bins, ([, count]) => count);
  return (rawData ?? rawDataHistogram.map((fork) => fork.map(meanOf))).map((fork) =>
    fork.every(isSample) ? fork : fork.map(finiteOrNull).filter(isSample),
  );
}

const isSample = (value: JsonNumber): value is number => Number.isFinite(value);

function rowOf(given: z.infer<typeof benchmarkSchema>): Row {
  const { benchmark, params, primaryMetric, secondaryMetrics } = given;
  const { score, scoreError, scoreUnit } = primaryMetric;
  const conversion = conversionFrom(scoreUnit);
  if (!conversion) throw new ImportProblem(`${benchmark}: “${scoreUnit}” is no unit of time or throughput.`);
  const { unit, convert } = conversion;
  const row = Object.assign(rowNamed(benchmark, modeOf(given.mode, unit), unit), conditionsOf(given));
  for (const name in params) if (typeof params[name] !== "string") params[name] = textOf(params[name]);
  if (params) row.params = params as Row["params"];
  const [mean, error] = [finiteOrNull(score), finiteOrNull(scoreError)];
  if (mean === null) return Object.assign(row, failed("The file has no score for it."));

  const forks = iterationsByFork(primaryMetric);
  row.mean = convert(mean);
  row.error = error && convert(error);
  row.samples = flattened(forks);
  if (scoreUnit !== unit) row.samples = row.samples.map(convert);
  row.launches = forks.map(({ length }) => length);
  for (const [name, metric] of Object.entries(secondaryMetrics ?? {})) {
    const [mean, error] = [finiteOrNull(metric.score), finiteOrNull(metric.scoreError)];
    if (mean !== null)
      addSecondary(row, {
        name,
        unit: metric.scoreUnit,
        mean,
        error,
        samples: flattened(iterationsByFork(metric)),
      });
  }
  return row;
}

/** JMH writes each value as text, and other programs may not. */
const textOf = (value: unknown): string =>
  typeof value === "object" ? JSON.stringify(value) : String(value);
