import { splitUnit } from "../numbers";
import { unreadable, type ImportContext, type Row } from "../reading";
import { column, unitInHeading, type Table } from "../tables/table";
import { rowsOfScores } from "./scores";

const OWN_HEADING = /^(benchmark|mode|threads|thr|samples|cnt|count|units?|((score|mean) )?error\b.*)$/i;
const SCORE = /^(score|mean)( ?[[(].*[\])]|( ±)? error)?$/i;
const PLUS_MINUS = /±|\+\/-/;

/** JMH's CSV and SCSV, and its table as people retype it in Markdown. Undefined for any other table. */
export function rowsOfJmhColumns(table: Table, context: ImportContext): Row[] | undefined {
  const [benchmark, score] = [column(table, /^benchmark$/i), column(table, SCORE)];
  if (!benchmark || !score) return undefined;
  const [mode, threads] = [column(table, /^mode$/i), column(table, /^threads$/i)];
  const [error, unit] = [column(table, /^((score|mean) )?error\b/i), column(table, /^units?$/i)];
  const scoreAt = table.header.findIndex((heading) => SCORE.test(heading));
  const unitOfAll = unitInHeading(table, SCORE);
  const params = table.header.flatMap((heading, index) => {
    const [, name, inBrackets] = /^(?:param: ?(.+)|\((.+)\))$/i.exec(heading) ?? [];
    // Whoever retypes a table tends to drop the brackets.
    const parameter = name ?? inBrackets ?? (index < scoreAt && !OWN_HEADING.test(heading) && heading);
    return parameter ? { name: parameter, index } : [];
  });

  const lines = table.rows.map((row) => {
    const [written = "", afterSign] = score(row).text.split(PLUS_MINUS);
    const [value, ownUnit] = amountIn(written);
    const [spread, errorUnit] = amountIn(
      afterSign?.trim() || (error?.(row).text ?? "").replace(/^(±|\+\/?-)/, ""),
    );
    if (ownUnit && errorUnit && ownUnit !== errorUnit)
      throw unreadable({ text: errorUnit, line: row.line }, `is not the unit of its score, “${ownUnit}”`);
    const values = params.map(({ name, index }) => [name, row.cells[index] ?? ""]);
    return {
      benchmark: benchmark(row).text,
      params: Object.fromEntries(values.filter(([, text]) => text !== "" && text !== "N/A")),
      mode: mode?.(row).text,
      threads: Math.round(Number(threads?.(row).text)) || undefined,
      score: { text: value, line: row.line },
      error: { text: spread, line: row.line },
      unit: ownUnit || errorUnit || unit?.(row).text || unitOfAll,
    };
  });
  return rowsOfScores(lines, context);
}

/** What is no number, such as NaN or ≈ 10⁻⁴, stays whole. */
function amountIn(written: string): [number: string, unit: string] {
  const [number, unit] = splitUnit(written.trim());
  return number ? [number, unit] : [unit, ""];
}
