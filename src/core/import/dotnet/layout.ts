/**
 * Which column of a summary is which. A parameter can have any name, so place decides. BenchmarkDotNet prints
 * Namespace, Type, Method, the job's settings, Categories, the parameters, Mean, and then its other figures.
 */
import { range } from "d3-array";
import { unusedName } from "../../case-names";
import { splitUnit } from "../numbers";
import { nameColumnOf, resultColumnOf, unitInHeading, type Table } from "../tables/table";
import { bytesIn, conversionFrom } from "../units";
import { settingNamed } from "./jobs";

/** A heading may end in its unit. */
const headed = (names: string): RegExp =>
  new RegExp(String.raw`^(${names})( ?[[(].*[\])]|/1k op|( memory)?/op)?$`, "i");

const FIGURES = {
  error: headed("error"),
  deviation: headed("stddev"),
  standardError: headed("stderr"),
  median: headed("median"),
  count: /^iterations$/i,
  allocated: headed("allocated"),
  Gen0: headed("gen ?0"),
  Gen1: headed("gen ?1"),
  Gen2: headed("gen ?2"),
  ratio: /^(ratio|scaled)$/i,
  ratioDeviation: /^(ratio|scaled)-?sd$/i,
  baseline: /^baseline$/i,
};
type Figure = keyof typeof FIGURES;

export interface NamedColumn {
  name: string;
  index: number;
}

export interface Layout {
  /** -1 where the table has no such column. */
  own: Record<Figure | "namespace" | "type" | "method" | "categories" | "mean", number>;
  job: NamedColumn[];
  params: NamedColumn[];
}

export function layoutOf(table: Table): Layout {
  const { header } = table;
  const [method, mean] = [nameColumnOf(table), resultColumnOf(table)];
  // Somebody has moved the columns, so that only their names are left to go by.
  const isShuffled = mean < method;
  const find = (heading: RegExp, isInPlace: (at: number) => boolean): number =>
    header.findIndex((text, at) => heading.test(text) && (isShuffled || isInPlace(at)));
  const figureAt = (heading: RegExp): number => {
    const at = find(heading, (each) => each > mean);
    return at >= 0 ? at : find(heading, (each) => holdsFigures(table, each, heading === FIGURES.allocated));
  };

  const settings = isShuffled ? range(header.length) : [...range(method), ...jobColumns(table, method, mean)];
  const job = settings.flatMap((index) => {
    const name = settingNamed(header[index]);
    return name || (index > method && !isShuffled) ? { name: name ?? header[index]!, index } : [];
  });
  const afterJob = Math.max(method, job.at(-1)?.index ?? 0) + 1;
  const figures = Object.entries(FIGURES).map(([name, heading]) => [name, figureAt(heading)]);
  const own: Layout["own"] = {
    ...(Object.fromEntries(figures) as Record<Figure, number>),
    namespace: find(/^namespace$/i, (at) => at < method),
    type: find(/^type$/i, (at) => at < method),
    categories: find(/^categories$/i, (at) => at <= afterJob),
    method,
    mean,
  };

  const known = new Set([...Object.values(own), ...job.map(({ index }) => index)]);
  const taken = new Set<string>();
  const params = header.flatMap((name, index) =>
    name && !known.has(index) && (index < mean || isShuffled) ? { name: unusedName(name, taken), index } : [],
  );
  return { own, job, params };
}

/** A figure that somebody moved before the mean still has its unit, and a time has its decimals. */
function holdsFigures({ header, rows }: Table, column: number, isMemory: boolean): boolean {
  const amounts = rows
    .column(column)
    .map(splitUnit)
    .filter(([number]) => number !== "");
  const isFigure = ([number, own]: [string, string]): boolean => {
    const unit = own || unitInHeading(header[column]);
    return isMemory ? bytesIn(unit) !== undefined : /[.,]/.test(number) && conversionFrom(unit) !== undefined;
  };
  return amounts.length > 0 && amounts.every(isFigure);
}

/** One of these is shown whenever jobs differ. */
const TELLS_JOBS = ["Job", "Runtime", "Toolchain"];

function jobColumns({ header, rows }: Table, method: number, mean: number): number[] {
  const between = range(method + 1, mean);
  // The CSV has every setting, even those of a later version than we know, and ends them with these two.
  const last = between.find((at) => header[at] === "WarmupCount" && header[at - 1] === "UnrollFactor");
  if (last !== undefined && header[method + 1] === "Job") return range(method + 1, last + 1);

  const names = between.map((at) => settingNamed(header[at]));
  const end = names.findIndex((name, at) => !name || names.indexOf(name) < at);
  const leading = between.slice(0, end < 0 ? undefined : end);
  const telling = leading.filter((_, at) => TELLS_JOBS.includes(names[at]!));
  if (telling.length === 0) return [];

  // A job has one value of each setting. A column that varies within a job is the first parameter.
  const jobsBy = (columns: number[]): number => rows.firstsBy(columns).size;
  const later = leading.filter((at) => at > telling.at(-1)!);
  const jobs = later.length > 0 ? jobsBy(telling) : 0;
  const firstParam = later.find((at) => jobsBy([...telling, at]) > jobs);
  return leading.filter((at) => at < (firstParam ?? Infinity));
}
