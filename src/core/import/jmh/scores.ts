/** Turns JMH's scores, from whichever of its formats, into rows. */
import type { Mode, Secondary } from "../../result";
import { numberReader, type NumberReader } from "../numbers";
import { intervalFrom } from "../precision";
import { failed, unreadable, type Cell, type ImportContext, type Row } from "../reading";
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

export function namesIn(benchmark: string): Pick<Row, "class" | "name"> {
  const dot = benchmark.lastIndexOf(".");
  return { class: benchmark.slice(0, Math.max(dot, 0)), name: benchmark.slice(dot + 1) };
}

export const wholeNumberIn = (text = ""): number | undefined =>
  /^[1-9]\d*([.,]0{1,2}|[.,]0{4,})?$/.test(text) ? parseInt(text) : undefined;

export function modeOf(written: string | undefined, unit: string): Mode {
  return JMH_MODES.find((mode) => mode === written?.toLowerCase()) ?? (unit === "ops/s" ? "thrpt" : "avgt");
}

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

const isExact = (cell: Cell): boolean => !ABSENT.test(cell.text) && !APPROXIMATE.test(cell.text);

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

export function rowsOfScores(
  lines: ScoreLine[],
  context: ImportContext,
  { neverGroups = false } = {},
): Row[] {
  const numbers = lines.flatMap(({ score, error }) => [score, error].filter(isExact));
  const read = numberReader(numbers, context, neverGroups);
  const keyOf = ({ benchmark, mode, params, threads }: ScoreLine): string =>
    JSON.stringify([benchmark.split(":", 1), mode, params, threads]);

  const rows: Row[] = [];
  const primaries = new Map<string, Row>();
  const orphans: ScoreLine[] = [];
  function attach(line: ScoreLine): boolean {
    const [primary, figures] = [primaries.get(keyOf(line)), figuresOf(line, read)];
    const name = line.benchmark.slice(line.benchmark.indexOf(":") + 1);
    if (primary && figures) addSecondary(primary, { name, unit: line.unit, ...figures, samples: [] });
    return primary !== undefined;
  }

  for (const line of lines) {
    if (line.benchmark.includes(":")) {
      if (!attach(line)) orphans.push(line);
      continue;
    }
    const row = primaryOf(line, read, context);
    primaries.set(keyOf(line), row);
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
  if (line.mode && line.mode.toLowerCase() !== mode)
    context.notes.add(
      `“${line.mode.slice(0, 40)}” is not a mode of JMH. Going by the unit, it was read as ${mode}.`,
    );
  const row = Object.assign(namesIn(benchmark), { params, threads, mode, unit, table });
  const figures = figuresOf(line, read);
  if (!figures) return { ...row, ...failed(`The file gives its score as “${score.text}”.`) };
  const { mean, error } = figures;
  const rounded = (cell: Cell) => ({ value: convert(read(cell)), rounding: convert(read.rounding(cell)) });
  const interval =
    error === null
      ? {}
      : intervalFrom({ mean: rounded(score), error: rounded(line.error), count: line.count });
  return Object.assign(row, figures, { mean: convert(mean), error: error && convert(error) }, interval);
}
