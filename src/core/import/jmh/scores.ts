/** Turns JMH's scores, from whichever of its formats, into rows. */
import { remembered } from "../../remembered";
import type { Mode, Secondary } from "../../result";
import { numberReader, type NumberReader } from "../numbers";
import { withInterval } from "../precision";
import { failed, newRow, unreadable, type Cell, type ImportContext, type Row } from "../reading";
import { conversionFrom } from "../units";

/** A line of JMH's table or CSV, still as text. */
export interface ScoreLine {
  /** `Class.method`, or `Class.method:metric` for a secondary result. */
  benchmark: string;
  params: Record<string, string>;
  mode?: string;
  threads?: number;
  /** How many samples are behind the score. */
  count?: number;
  score: Cell;
  error: Cell;
  unit: string;
  table?: number;
}

export const JMH_MODES = ["thrpt", "avgt", "sample", "ss"] as const;

const namesIn = remembered((benchmark: string) => {
  const dot = benchmark.lastIndexOf(".");
  return { owner: benchmark.slice(0, Math.max(dot, 0)), name: benchmark.slice(dot + 1) };
});

export function rowNamed(benchmark: string, mode: Mode, unit: string): Row {
  const { owner, name } = namesIn(benchmark);
  const row = newRow(name, mode, unit);
  row.class = owner;
  return row;
}

export const wholeNumberIn = remembered((text: string | undefined = ""): number | undefined =>
  /^[1-9]\d*([.,]0{1,2}|[.,]0{4,})?$/.test(text) ? parseInt(text) : undefined,
);

const modeNamed = remembered((written?: string) => JMH_MODES.find((mode) => mode === written?.toLowerCase()));

export const modeOf = (written: string | undefined, unit: string): Mode =>
  modeNamed(written) ?? (unit === "ops/s" ? "thrpt" : "avgt");

export function addSecondary(row: Row, { name, unit, mean, error, samples, approximate }: Secondary): void {
  // Old versions write `·gc.count` and `method·p0.50`.
  const label = name.replace(/^(\w*[^ -~]+|\w*\?+)(?=gc\.|p\d|[a-z]+\.)/, "");
  // A time that is not per operation, such as gc.time, is a total.
  const { convert = Number, unit: converted = unit } = (unit.includes("/") && conversionFrom(unit)) || {};
  // An order of magnitude is printed only below a thousandth of a byte, which is the profiler's own.
  if (label === "gc.alloc.rate.norm") row.allocatedBytes = approximate ? 0 : mean;
  (row.secondary ??= []).push({
    name: label,
    unit: converted,
    mean: convert(mean),
    error: error === null ? null : convert(error),
    samples: samples.map(convert),
    ...(approximate && { approximate }),
  });
}

const ABSENT = /^(|-|nan|n\/?a|[-+]?(inf|infinity|∞))$/i;
const APPROXIMATE = /^[^\d.,+−-]/;
const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

const isExact = ({ text }: Cell): boolean =>
  (text[0]! >= "0" && text[0]! <= "9") || (!ABSENT.test(text) && !APPROXIMATE.test(text));

/** "≈ 10⁻⁴" is 0.0001. Undefined where a wrong code page has destroyed the exponent. */
export function magnitudeOf(cell: Cell): number | undefined {
  const text = cell.text.replace(/[⁰¹²³⁴-⁹]/g, (digit) => String(SUPERSCRIPTS.indexOf(digit)));
  if (/^[^\w.,]+0$/.test(text)) return 0;
  if (!/^[^\w.,]+10/.test(text)) throw unreadable(cell, "is not a score");
  const exponent = /10\^?[⁻-](\d+)$/.exec(text)?.[1];
  return exponent === undefined ? undefined : Number(`1e-${exponent}`);
}

function figuresOf({ score, error }: ScoreLine, read: NumberReader) {
  if (isExact(score)) return { mean: read(score), error: isExact(error) ? read(error) : null };
  const mean = ABSENT.test(score.text) ? undefined : magnitudeOf(score);
  return mean === undefined ? undefined : { mean, error: null, approximate: true };
}

/** `lines` gives them afresh each time, since a million are too many to keep. */
export function rowsOfScores(
  lines: () => Iterable<ScoreLine>,
  context: ImportContext,
  { neverGroups = false } = {},
): Row[] {
  function* numbers(): Generator<Cell> {
    for (const { score, error } of lines()) yield* [score, error].filter(isExact);
  }
  const read = numberReader(numbers, context, neverGroups);
  const keyOf = ({ benchmark, mode, params, threads }: ScoreLine): string =>
    JSON.stringify([benchmark.split(":", 1), mode, params, threads]);

  const rows: Row[] = [];
  /** Not made until the first secondary result, which most files lack. */
  let primaries: Map<string, Row> | undefined;
  function primariesSoFar(): Map<string, Row> {
    const earlier = lines()[Symbol.iterator]();
    return new Map(rows.map((row) => [keyOf(earlier.next().value as ScoreLine), row]));
  }
  const orphans: ScoreLine[] = [];
  function attach(line: ScoreLine): boolean {
    primaries ??= primariesSoFar();
    const [primary, figures] = [primaries.get(keyOf(line)), figuresOf(line, read)];
    const name = line.benchmark.slice(line.benchmark.indexOf(":") + 1);
    if (primary && figures) addSecondary(primary, { name, unit: line.unit, ...figures, samples: [] });
    return primary !== undefined;
  }

  for (const line of lines()) {
    if (line.benchmark.includes(":")) {
      if (!attach(line)) orphans.push(line);
      continue;
    }
    const row = primaryOf(line, read, context);
    primaries?.set(keyOf(line), row);
    rows.push(row);
  }
  // A sorted spreadsheet may put a metric above its benchmark.
  for (const { benchmark, score } of orphans.filter((line) => !attach(line)))
    context.notes.add(
      `Line ${score.line}: ${benchmark} was left out, since its benchmark's own row is missing.`,
    );
  return rows;
}

function primaryOf(line: ScoreLine, read: NumberReader, context: ImportContext): Row {
  const { benchmark, params, threads, score, table } = line;
  const conversion = conversionFrom(line.unit || (context.unit ?? ""));
  if (!conversion) {
    throw line.unit
      ? unreadable({ ...score, text: line.unit }, "is no unit of time or throughput")
      : unreadable(score, "has no unit", "unit");
  }
  const { unit, convert } = conversion;
  const mode = modeOf(line.mode, unit);
  if (line.mode && !modeNamed(line.mode))
    context.notes.add(
      `“${line.mode.slice(0, 40)}” is not a mode of JMH. Going by the unit, it was read as ${mode}.`,
    );
  const row = rowNamed(benchmark, mode, unit);
  row.params = params;
  row.threads = threads;
  row.table = table;
  const figures = figuresOf(line, read);
  if (!figures) return Object.assign(row, failed(`The file gives its score as “${score.text}”.`));
  row.mean = convert(figures.mean);
  if (figures.approximate) row.approximate = true;
  if (figures.error === null) return row;
  row.error = convert(figures.error);
  const mean = { value: row.mean, rounding: convert(read.rounding(score)) };
  const error = { value: row.error, rounding: convert(read.rounding(line.error)) };
  return withInterval(row, { mean, error, count: line.count });
}
