/** BenchmarkDotNet's summary table, in any of its formats. */
import { group, rollup } from "d3-array";
import { numberReader, splitUnit, type NumberReader } from "../numbers";
import { intervalFrom, type Rounded } from "../precision";
import { unreadable, type Amount, type Conditions, type ImportContext, type Row } from "../reading";
import { cellAt, unitInHeading, type Table, type TableRow } from "../tables/table";
import { bytesIn, conversionFrom } from "../units";
import { baselinesAmong, type Standing } from "./baselines";
import { conditionsOf, isMadeUp, type JobSettings } from "./jobs";
import { layoutOf, type Layout, type NamedColumn } from "./layout";
import { FAILED, unquoted } from "./names";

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
const TIMES = ["mean", "error", "deviation", "standardError"] as const;
const GENERATIONS = ["Gen0", "Gen1", "Gen2"] as const;

type Amounts = Partial<Record<keyof Layout["own"], Amount>>;

export function rowsOfSummary(table: Table, preamble: Preamble | undefined, context: ImportContext): Row[] {
  const layout = layoutOf(table);
  const { own, params } = layout;
  const read = numberReader(allAmounts(table, layout), context);
  const jobOf = jobReader(table, layout.job, preamble);

  const standings = table.rows.map((cells): Standing => {
    const text = (column: keyof typeof own): string => cellAt(cells, own[column]).text;
    const values = params.map(({ name, index }) => [name, cellAt(cells, index).text]);
    const { figures, noise } = figuresOf(amountsIn(cells, table, layout), read, context);
    const row: Row = {
      class: [text("namespace"), text("type")].filter(Boolean).join("."),
      name: unquoted(text("method")),
      params: Object.fromEntries(values.filter(([, value]) => value !== "?")),
      categories: own.categories < 0 ? undefined : text("categories").split(",").filter(Boolean),
      mode: "avgt",
      unit: "ns/op",
      ...jobOf(cells),
      ...figures,
    };
    return {
      row,
      noise,
      declared: text("baseline"),
      ratio: text("ratio"),
      ratioDeviation: text("ratioDeviation"),
    };
  });
  for (const row of baselinesAmong(standings)) row.baseline = true;
  return standings.map(({ row }) => row);
}

/** Their unit is in each cell, or else in the heading. */
function amountsIn(row: TableRow, { header }: Table, { own }: Layout): Amounts {
  const amounts: Amounts = {};
  for (const column of [...TIMES, "count", "allocated", ...GENERATIONS] as const) {
    if (own[column] < 0) continue;
    // A dash is no memory, but an unknown time.
    const dash = column === "allocated" || column.startsWith("Gen") ? "0" : "";
    const written = cellAt(row, own[column]).text.replace(DASH, dash).replace(/^± ?/, "");
    if (UNKNOWN.test(written)) continue;
    const [text, unit] = splitUnit(written);
    amounts[column] = {
      text: text || written,
      unit: unit || unitInHeading(header[own[column]]),
      line: row.line,
    };
  }
  return amounts;
}

function* allAmounts(table: Table, layout: Layout): Generator<Amount> {
  for (const row of table.rows) yield* Object.values(amountsIn(row, table, layout));
}

function figuresOf(
  amounts: Amounts,
  read: NumberReader,
  context: ImportContext,
): { figures: Pick<Row, "mean"> & Partial<Row>; noise: number } {
  if (!amounts.mean) return { figures: FAILED, noise: 0 };
  const usual = amounts.mean.unit || (context.unit ?? "");
  const mean = timeOf(amounts.mean, usual, read);
  const [, error, deviation, standardError] = TIMES.map(
    (column) => amounts[column] && timeOf(amounts[column], usual, read),
  );
  const count = amounts.count && Math.round(read(amounts.count));
  const collections = GENERATIONS.flatMap((name) => (amounts[name] ? [[name, read(amounts[name])]] : []));
  const figures = {
    mean: mean.value,
    error: error?.value ?? null,
    ...intervalFrom({ mean, error, deviation, standardError, count }),
    allocatedBytes: amounts.allocated && bytesOf(amounts.allocated, read),
    collections: collections.length > 0 ? Object.fromEntries(collections) : undefined,
  };
  return { figures, noise: deviation && mean.value > 0 ? deviation.value / mean.value : 0 };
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
): (row: TableRow) => (Conditions & Pick<Row, "series">) | undefined {
  const keyOf = ({ cells }: TableRow): string => JSON.stringify(columns.map(({ index }) => cells[index]));
  const jobs = [...group(rows, keyOf)].map(([key, [row]]) => {
    const own = columns.map(({ name, index }) => [name, cellAt(row!, index).text] as const);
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
  return (row) => known.get(keyOf(row));
}
