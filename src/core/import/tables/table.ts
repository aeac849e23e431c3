import { range } from "d3-array";
import { counted } from "../../format";
import { isNumber, splitUnit } from "../numbers";
import { ImportProblem, type ImportContext } from "../reading";
import { conversionFrom } from "../units";
import { Rows } from "./rows";

/** A table of any format, still as text. */
export interface Table {
  header: string[];
  /** The header's line. */
  line: number;
  rows: Rows;
  /** What may have put a cell too many in a row of this format. */
  advice?: string;
  /** Some programs end every row with a separator. In only some rows, it is a sign of a split value. */
  mayBePadded?: boolean;
}

const MOST_COLUMNS = 500;
const LONGEST_HEADER = MOST_COLUMNS * 200;
const NAME = /^(benchmark|method|Target_Method)$/i;
const RESULT = /^((score|mean)( ?[[(].*[\])]|( ±)? error)?|Measurement_Value)$/i;

/** A quick test, which spares most lines from being cut into cells. */
export const mayBeHeader = (line: string): boolean =>
  line.length <= LONGEST_HEADER &&
  /\b(score|mean|Measurement_Value)\b/i.test(line) &&
  /\b(benchmark|method|Target_Method)\b/i.test(line);

/** A number, a time, a throughput, or what a harness prints in place of one. */
export function isFigure(cell: string): boolean {
  const [number, unit] = splitUnit(cell);
  return number ? isNumber(number) && (!unit || !!conversionFrom(unit)) : /^(NA|NaN)$/.test(cell);
}

/** The first letter spares most cells the regular expression. */
const isName = (cell: string): boolean => cell.length >= 6 && "BbMmTt".includes(cell[0]!) && NAME.test(cell);

/** A row may hold a method called Mean and a value called Method, but it also holds a figure. */
export const isHeader = (cells: string[]): boolean =>
  cells.some(isName) && cells.some((cell) => RESULT.test(cell)) && !cells.some(isFigure);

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
  const { header, rows } = table;
  const [name, result] = [nameColumnOf(table), resultColumnOf(table)];
  const all = range(rows.length);
  const isPadded =
    table.mayBePadded &&
    rows.length > 0 &&
    rows.width(0) > header.length &&
    all.every(
      (row) => rows.width(row) === rows.width(0) && !rows.cells(row).slice(header.length).some(Boolean),
    );

  const kept = all.filter((row) => {
    if (rows.width(row) === header.length && rows.text(row, name) && rows.text(row, result)) return true;
    const cells = rows.cells(row).slice(0, isPadded ? header.length : undefined);
    const filled = cells.filter(Boolean);
    if (filled.length === 0) return false;
    const isCaption = filled.length === 1 && !filled.some(isFigure);
    if (!isCaption) checkCells(cells, rows.line(row), table);
    if (!isCaption && cells[result]) return true;
    notes.add(`Line ${rows.line(row)} holds no result, and was left out.`);
    return false;
  });
  const whole = kept.length === rows.length ? table : { ...table, rows: new Rows() };
  if (whole !== table) for (const row of kept) whole.rows.add(rows.cells(row), rows.line(row));
  checkOneResult(whole, result);
  return whole;
}

/** People set the scores of two runs side by side. To read only one, or the other as a parameter, would mislead. */
function checkOneResult({ header, line, rows }: Table, result: number): void {
  const lastMode = /^score/i.test(header[result]!) ? header.lastIndexOf("Mode") : -1;
  const isMeasured = (cell: string): boolean => /^\d[\d.,]*[.,]\d+ ?(±|[^\s\d]?s$)/.test(cell);
  const hasAnother = header.some(
    (text, at) =>
      at < result &&
      text === header[result] &&
      ((lastMode >= 0 && at > lastMode) || rows.column(at).some(isMeasured)),
  );
  if (hasAnother)
    throw new ImportProblem(
      `Line ${line} has several columns of results called “${header[result]}”. Give each its own file.`,
    );
}

function checkCells(cells: string[], line: number, { header, advice }: Table): void {
  // A spreadsheet may end the header with blank cells, and no other row.
  if (cells.length > header.findLastIndex(Boolean) && cells.length <= header.length) return;
  const isLong = cells.length > header.length;
  const quoted = cells.slice(0, 20).map((cell) => cell.slice(0, 40));
  const problem =
    `Line ${line} has ${isLong ? "more" : "fewer"} cells than the header: ` +
    `${counted(cells.length, "cell")} for ${counted(header.length, "column")}, in “${quoted.join(" | ")}”.`;
  throw new ImportProblem(isLong && advice ? `${problem} ${advice}` : problem);
}

/** The "ns" of "Mean [ns]", or nothing. */
export const unitInHeading = (heading = ""): string => /[[(](.{1,20})[\])]$/.exec(heading)?.[1] ?? "";
