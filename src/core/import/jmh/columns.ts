import { unusedName } from "../../case-names";
import { splitUnit } from "../numbers";
import { unreadable, type ImportContext, type Row } from "../reading";
import { cellAt, nameColumnOf, resultColumnOf, unitInHeading, type Table } from "../tables/table";
import { conversionFrom } from "../units";
import { rowsOfScores, wholeNumberIn } from "./scores";

const PLUS_MINUS = /±|\+\/-/;
const MARKED_PARAM = /^(?:param: ?(.+)|\((.+)\))$/i;
const headings = {
  mode: /^mode$/i,
  threads: /^(threads|thr)$/i,
  count: /^(samples|cnt|count)$/i,
  error: /^((score|mean) )?error\b/i,
  unit: /^units?$/i,
};

/** JMH marks its parameters. Whoever retypes a table drops the marks, and then only their place tells them. */
function layoutOf(table: Table) {
  const { header, rows } = table;
  const [benchmark, score] = [nameColumnOf(table), resultColumnOf(table)];
  const isMarked = header.some((text) => MARKED_PARAM.test(text) || /^score error \(/i.test(text));
  let firstOwn = score;
  for (const heading of [/^(Samples|[Cc]nt|Count)$/, /^(Threads|Thr)$/, headings.mode])
    if (heading.test(header[firstOwn - 1] ?? "")) firstOwn--;
  const modeAt = header.findLastIndex((text, at) => at < score && text === "Mode");
  if (modeAt > benchmark) firstOwn = Math.min(firstOwn, modeAt);

  const holdsUnits = (at: number): boolean =>
    rows.every(({ cells }) => /\//.test(cells[at] ?? "") && conversionFrom(cells[at] ?? ""));
  const find = (heading: RegExp): number =>
    header.findLastIndex(
      (text, at) => at !== score && heading.test(text) && (isMarked || at >= firstOwn || holdsUnits(at)),
    );
  const own = {
    benchmark,
    score,
    mode: find(headings.mode),
    threads: find(headings.threads),
    count: find(headings.count),
    error: find(headings.error),
    unit: find(headings.unit),
  };
  const taken = new Set<string>();
  const params = header.flatMap((heading, index) => {
    const [, name, inBrackets] = MARKED_PARAM.exec(heading) ?? [];
    const parameter = name ?? inBrackets ?? (index < score && !Object.values(own).includes(index) && heading);
    return parameter ? { name: unusedName(parameter, taken), index } : [];
  });
  return { own, params };
}

/** JMH's CSV and SCSV, and its table as people retype it. */
export function rowsOfJmhColumns(table: Table, context: ImportContext): Row[] {
  const { own, params } = layoutOf(table);
  const unitOfAll = unitInHeading(table.header[own.score]);

  const lines = table.rows.map((row) => {
    const text = (column: keyof typeof own): string => cellAt(row, own[column]).text;
    const [written = "", afterSign] = text("score").split(PLUS_MINUS);
    const [value, ownUnit] = amountIn(written);
    const [spread, errorUnit] = amountIn(afterSign?.trim() || text("error").replace(/^(±|\+\/?-)/, ""));
    if (ownUnit && errorUnit && ownUnit !== errorUnit)
      throw unreadable({ text: errorUnit, line: row.line }, `is not the unit of its score, “${ownUnit}”`);
    const values = params.map(({ name, index }) => [name, row.cells[index] ?? ""]);
    return {
      benchmark: text("benchmark"),
      params: Object.fromEntries(values.filter(([, value]) => value !== "" && value !== "N/A")),
      mode: text("mode"),
      threads: wholeNumberIn(text("threads")),
      count: wholeNumberIn(text("count")),
      score: { text: value, line: row.line },
      error: { text: spread, line: row.line },
      unit: ownUnit || errorUnit || text("unit") || unitOfAll,
    };
  });
  return rowsOfScores(lines, context);
}

/** What is no number, such as NaN or ≈ 10⁻⁴, stays whole. */
function amountIn(written: string): [number: string, unit: string] {
  const [number, unit] = splitUnit(written.trim());
  return number ? [number, unit] : [unit, ""];
}
