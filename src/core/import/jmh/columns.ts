import { unusedName } from "../../case-names";
import { splitUnit } from "../numbers";
import { paramsReader, unreadable, type Amount, type ImportContext, type Row } from "../reading";
import { nameColumnOf, resultColumnOf, unitInHeading, type Table } from "../tables/table";
import { conversionFrom } from "../units";
import { rowsOfScores, wholeNumberIn, type ScoreLine } from "./scores";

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
    rows.column(at).every((text) => text.includes("/") && conversionFrom(text));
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

  const { rows } = table;
  const columns = params.map(({ index }) => index);
  const paramsOf = paramsReader(
    params.map(({ name }) => name),
    (value) => value === "" || value === "N/A",
  );

  function scoreLineOf(row: number): ScoreLine {
    const [line, written] = [rows.line(row), rows.text(row, own.score)];
    const sides = PLUS_MINUS.test(written) ? written.split(PLUS_MINUS) : undefined;
    const score = amountIn(sides?.[0] ?? written, line);
    const error = amountIn(sides?.[1]?.trim() || rows.text(row, own.error).replace(/^(±|\+\/?-)/, ""), line);
    if (score.unit && error.unit && score.unit !== error.unit)
      throw unreadable({ text: error.unit, line }, `is not the unit of its score, “${score.unit}”`);
    return {
      benchmark: rows.text(row, own.benchmark),
      params: paramsOf(rows.key(row, columns)),
      mode: rows.text(row, own.mode),
      threads: wholeNumberIn(rows.text(row, own.threads)),
      count: wholeNumberIn(rows.text(row, own.count)),
      score,
      error,
      unit: score.unit || error.unit || rows.text(row, own.unit) || unitOfAll,
      table: table.line,
    };
  }
  function* lines(): Generator<ScoreLine> {
    for (let row = 0; row < rows.length; row++) yield scoreLineOf(row);
  }
  return rowsOfScores(lines, context);
}

/** What is no number, such as NaN or ≈ 10⁻⁴, stays whole. */
function amountIn(written: string, line: number): Amount {
  const [number, unit] = splitUnit(written.trim());
  return number ? { text: number, unit, line } : { text: unit, unit: "", line };
}
