/** BenchmarkDotNet's summary table, in any of its formats. */
import { rollup } from "d3-array";
import { remembered } from "../../remembered";
import { numberReader, splitUnit, type NumberReader } from "../numbers";
import { withInterval, type Rounded } from "../precision";
import {
  newRow,
  paramsReader,
  unreadable,
  type Amount,
  type Conditions,
  type ImportContext,
  type Row,
} from "../reading";
import { unitInHeading, type Table } from "../tables/table";
import { bytesIn, conversionFrom } from "../units";
import { baselinesAmong, type Standing } from "./baselines";
import { conditionsOf, isMadeUp, type JobSettings } from "./jobs";
import { layoutOf, type NamedColumn } from "./layout";
import { classOf, FAILED, unquoted } from "./names";

/** What is printed above a table. */
export interface Preamble {
  processor?: string;
  /** By the name of the job. */
  runtimes: Map<string, string>;
  /** Those that all its jobs share. */
  settings: JobSettings;
}

const UNKNOWN = /^(|na|n\/a|nan|\?)$/i;
const DASH = /^[-–—]$/;
const GENERATIONS = ["Gen0", "Gen1", "Gen2"] as const;
const AMOUNTS = [
  "mean",
  "error",
  "deviation",
  "standardError",
  "count",
  "allocated",
  ...GENERATIONS,
] as const;

/** For each column, a function that reads it in a row. */
type Amounts = Record<(typeof AMOUNTS)[number], (row: number) => Amount | undefined>;

export function rowsOfSummary(table: Table, preamble: Preamble | undefined, context: ImportContext): Row[] {
  const { rows } = table;
  const { own, job, params } = layoutOf(table);
  const amounts = Object.fromEntries(
    AMOUNTS.map((name) => [name, amountReader(table, own[name], name)]),
  ) as Amounts;
  function* allAmounts(): Generator<Amount> {
    for (let at = 0; at < rows.length; at++) yield* AMOUNTS.flatMap((name) => amounts[name](at) ?? []);
  }
  const read = numberReader(allAmounts, context);
  const jobOf = jobReader(table, job, preamble);
  const paramColumns = params.map(({ index }) => index);
  const paramsOf = paramsReader(
    params.map(({ name }) => name),
    (value) => value === "?",
  );
  const nameOf = remembered(unquoted);

  const all: Row[] = [];
  const standings: Standing[] = [];
  for (let at = 0; at < rows.length; at++) {
    const row = newRow(nameOf(rows.text(at, own.method)), "avgt", "ns/op");
    const owner = classOf(rows.text(at, own.namespace), rows.text(at, own.type));
    // The same string for a class's rows takes less memory than equal ones.
    row.class = owner === all[at - 1]?.class ? all[at - 1]!.class : owner;
    row.params = paramsOf(rows.key(at, paramColumns));
    if (own.categories >= 0) row.categories = rows.text(at, own.categories).split(",").filter(Boolean);
    ({ series: row.series, flags: row.flags, observed: row.observed } = jobOf(at));
    const noise = addFigures(row, (name) => amounts[name](at), read, context);
    all.push(row);
    if (own.baseline < 0 && own.ratio < 0) continue;
    const [declared, ratio] = [rows.text(at, own.baseline), rows.text(at, own.ratio)];
    standings.push({ row, noise, declared, ratio, ratioDeviation: rows.text(at, own.ratioDeviation) });
  }
  for (const row of baselinesAmong(standings)) row.baseline = true;
  return all;
}

/** The unit is in each cell, or else in the heading. */
function amountReader({ header, rows }: Table, column: number, name: keyof Amounts): Amounts["mean"] {
  const usual = unitInHeading(header[column]);
  // A dash is no memory, but an unknown time.
  const dash = name === "allocated" || name.startsWith("Gen") ? "0" : "";
  return (row) => {
    if (column < 0) return undefined;
    let written = rows.text(row, column);
    if (!(written[0]! >= "0" && written[0]! <= "9")) {
      written = written.replace(DASH, dash).replace(/^± ?/, "");
      if (UNKNOWN.test(written)) return undefined;
    }
    const [text, unit] = splitUnit(written);
    return { text: text || written, unit: unit || usual, line: rows.line(row) };
  };
}

/** Gives the standard deviation as a share of the mean, or 0. */
function addFigures(
  row: Row,
  amountOf: (name: keyof Amounts) => Amount | undefined,
  read: NumberReader,
  context: ImportContext,
): number {
  const written = amountOf("mean");
  if (!written) {
    Object.assign(row, FAILED);
    return 0;
  }
  const usual = written.unit || (context.unit ?? "");
  const time = (amount?: Amount) => amount && timeOf(amount, usual, read);
  const mean = timeOf(written, usual, read);
  const error = time(amountOf("error"));
  const deviation = time(amountOf("deviation"));
  const standardError = time(amountOf("standardError"));
  const [count, allocated] = [amountOf("count"), amountOf("allocated")];
  row.mean = mean.value;
  row.error = error?.value ?? null;
  withInterval(row, { mean, error, deviation, standardError, count: count && Math.round(read(count)) });
  row.allocatedBytes = allocated && bytesOf(allocated, read);
  for (const name of GENERATIONS) {
    const collections = amountOf(name);
    if (collections) (row.collections ??= {})[name] = read(collections);
  }
  return deviation && mean.value > 0 ? deviation.value / mean.value : 0;
}

function timeOf(amount: Amount, usualUnit: string, read: NumberReader): Rounded {
  const { unit, convert = Number } = conversionFrom(amount.unit || usualUnit) ?? {};
  if (unit === "ns/op") return { value: convert(read(amount)), rounding: convert(read.rounding(amount)) };
  throw amount.unit
    ? unreadable({ ...amount, text: amount.unit }, "is no unit of time")
    : unreadable(amount, "has no unit", "unit");
}

function bytesOf(amount: Amount, read: NumberReader): number {
  const factor = read(amount) === 0 ? 1 : bytesIn(amount.unit);
  if (factor === undefined) throw unreadable(amount, "has no unit of memory");
  return read(amount) * factor;
}

/** Names a row's job by its own name if that tells it from the others, or else by the settings in which jobs differ. */
function jobReader(
  { rows }: Table,
  columns: NamedColumn[],
  preamble: Preamble | undefined,
): (row: number) => Conditions & Pick<Row, "series"> {
  const indexes = columns.map(({ index }) => index);
  const jobs = [...rows.firstsBy(indexes)].map(([key, row]) => {
    const own = columns.map(({ name, index }) => [name, rows.text(row, index)] as const);
    return { key, settings: new Map([...(preamble?.settings ?? []), ...own]) };
  });
  const differing = columns
    .map(({ name }) => name)
    .filter((name) => jobs.some(({ settings }) => settings.get(name) !== jobs[0]!.settings.get(name)));
  const namesakes = rollup(
    jobs,
    ({ length }) => length,
    ({ settings }) => settings.get("Job"),
  );

  function seriesOf(settings: JobSettings): string | undefined {
    const own = differing.includes("Job") ? settings.get("Job") : undefined;
    if (own && !isMadeUp(own) && namesakes.get(own) === 1) return own;
    const pairs = differing
      .filter((name) => name !== "Job")
      .map((name) => (name === "Runtime" ? settings.get(name) : `${name}=${settings.get(name)}`));
    return pairs.join(", ") || own;
  }

  function conditionsIn(settings: JobSettings): Conditions {
    const { runtimes = new Map<string, string>(), processor } = preamble ?? {};
    const only = runtimes.size === 1 ? [...runtimes.values()][0] : undefined;
    // A column of runtimes has the names that the jobs go by.
    const reported = differing.includes("Runtime")
      ? undefined
      : (runtimes.get(settings.get("Job") ?? "") ?? only);
    // Without its preamble, only the CSV has the settings that all jobs share.
    const isWhole = preamble !== undefined || settings.has("AnalyzeLaunchVariance");
    const { flags, observed } = conditionsOf(settings, { reported, processor });
    return { flags: isWhole || jobs.length > 1 ? flags : undefined, observed };
  }

  const known = new Map(
    jobs.map(({ key, settings }) => [key, { series: seriesOf(settings), ...conditionsIn(settings) }]),
  );
  const [only] = known.size === 1 ? known.values() : [];
  return (row) => only ?? known.get(rows.key(row, indexes))!;
}
