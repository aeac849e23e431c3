import { counted } from "../../format";
import { isNumber, splitUnit } from "../numbers";
import { ImportProblem, type Cell, type ImportContext } from "../reading";
import { conversionFrom } from "../units";

/** A table of any format, still as text. */
export interface Table {
  header: string[];
  /** The header's line. */
  line: number;
  rows: TableRow[];
  /** What may have put a cell too many in a row of this format. */
  advice?: string;
}

export type TableRow = { cells: string[]; line: number };

const MOST_COLUMNS = 500;
const LONGEST_HEADER = MOST_COLUMNS * 200;
const NAME = /^(benchmark|method|Target_Method)$/i;
const RESULT = /^((score|mean)( ?[[(].*[\])]|( ±)? error)?|Measurement_Value)$/i;

/** A quick test, which spares most lines from being cut into cells. */
export const mayBeHeader = (line: string): boolean =>
  line.length <= LONGEST_HEADER &&
  /\b(benchmark|method|Target_Method)\b/i.test(line) &&
  /\b(score|mean|Measurement_Value)\b/i.test(line);

/** A number, a time, a throughput, or what a harness prints in place of one. */
export function isFigure(cell: string): boolean {
  const [number, unit] = splitUnit(cell);
  return number ? isNumber(number) && (!unit || !!conversionFrom(unit)) : /^(NA|NaN)$/.test(cell);
}

/** A row may hold a method called Mean and a value called Method, but it also holds a figure. */
export const isHeader = (cells: string[]): boolean =>
  cells.some((cell) => NAME.test(cell)) && cells.some((cell) => RESULT.test(cell)) && !cells.some(isFigure);

/** The column that names the benchmarks. It stands before any parameter of the same name. */
export const nameColumnOf = ({ header }: Table): number => header.findIndex((text) => NAME.test(text));

/** The column of scores or means. It stands after any parameter of the same name. */
export function resultColumnOf({ header }: Table): number {
  const own = /^method$/i.test(header.find((text) => NAME.test(text)) ?? "") ? /^mean/i : /./;
  const at = header.findLastIndex((text) => RESULT.test(text) && own.test(text) && !/error$/i.test(text));
  return at >= 0 ? at : header.findLastIndex((text) => RESULT.test(text));
}

/** Refuses a row that does not fit the header. Leaves out a caption, or a spreadsheet's row of units or totals. */
export function withResults(table: Table, { notes }: ImportContext): Table {
  if (table.header.length > MOST_COLUMNS)
    throw new ImportProblem(`A table has more than ${MOST_COLUMNS} columns.`);
  const result = resultColumnOf(table);
  const rows = table.rows.filter((row) => {
    const filled = row.cells.filter(Boolean);
    if (filled.length === 0) return false;
    const isCaption = filled.length === 1 && !filled.some(isFigure);
    if (!isCaption) checkCells(row, table);
    if (!isCaption && row.cells[result]) return true;
    notes.add(`Line ${row.line} holds no result, and was left out.`);
    return false;
  });
  checkOneResult({ ...table, rows }, result);
  return { ...table, rows };
}

/** People set the scores of two runs side by side. To read only one, or the other as a parameter, would mislead. */
function checkOneResult({ header, line, rows }: Table, result: number): void {
  const lastMode = /^score/i.test(header[result]!) ? header.lastIndexOf("Mode") : -1;
  const isMeasured = (cell = ""): boolean => /^\d[\d.,]*[.,]\d+ ?(±|[^\s\d]?s$)/.test(cell);
  const hasAnother = header.some(
    (text, at) =>
      at < result &&
      text === header[result] &&
      ((lastMode >= 0 && at > lastMode) || rows.some(({ cells }) => isMeasured(cells[at]))),
  );
  if (hasAnother)
    throw new ImportProblem(
      `Line ${line} has several columns of results called “${header[result]}”. Give each its own file.`,
    );
}

function checkCells({ cells, line }: TableRow, { header, advice }: Table): void {
  // A spreadsheet may end the header with blank cells, and no other row.
  if (cells.length > header.findLastIndex(Boolean) && cells.length <= header.length) return;
  const isLong = cells.length > header.length;
  const quoted = cells.slice(0, 20).map((cell) => cell.slice(0, 40));
  const problem =
    `Line ${line} has ${isLong ? "more" : "fewer"} cells than the header: ` +
    `${counted(cells.length, "cell")} for ${counted(header.length, "column")}, in “${quoted.join(" | ")}”.`;
  throw new ImportProblem(isLong && advice ? `${problem} ${advice}` : problem);
}

/** A column that a table lacks, at -1, reads as blank. */
export const cellAt = ({ cells, line }: TableRow, column: number): Cell => ({
  text: cells[column] ?? "",
  line,
});

/** The "ns" of "Mean [ns]", or nothing. */
export const unitInHeading = (heading = ""): string => /[[(](.{1,20})[\])]$/.exec(heading)?.[1] ?? "";
