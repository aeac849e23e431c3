import { ImportProblem, type Cell, type ImportContext } from "../reading";

/** A CSV or Markdown table, still as text. */
export interface Table {
  header: string[];
  rows: TableRow[];
}

export type TableRow = { cells: string[]; line: number };

const MOST_COLUMNS = 500;
const LONGEST_HEADER = MOST_COLUMNS * 200;
const SCORE = /\b(score|mean|Measurement_Value)\b/i;
const NAME = /\b(benchmark|method|Target_Method)\b/i;

export const looksLikeHeader = (line: string): boolean =>
  line.length <= LONGEST_HEADER && NAME.test(line) && SCORE.test(line);

export function checkWidth(columns: number): void {
  if (columns > MOST_COLUMNS) throw new ImportProblem(`A table has more than ${MOST_COLUMNS} columns.`);
}

/** A row that has lost most of its cells cannot be lined up with the header. */
export const isStub = (cells: number, columns: number): boolean => cells < columns / 2;

/** Leaves out rows with nothing where the result should be, such as a spreadsheet's row of units or totals. */
export function withResults(table: Table, { notes }: ImportContext): Table {
  checkWidth(table.header.length);
  const result = column(table, /^(score|mean|Measurement_Value)\b(?! error)/i);
  const width = table.header.findLastIndex(Boolean) + 1;
  const rows = table.rows.filter((row) => {
    const hasResult = result?.(row).text !== "" && !isStub(row.cells.length, width);
    if (!hasResult) notes.add(`Line ${row.line} holds no whole result, and was left out.`);
    else if (row.cells.length < width)
      notes.add(`Line ${row.line} has fewer cells than the header. They were read from the left.`);
    return hasResult;
  });
  return { ...table, rows };
}

/** Gives a function that reads a row's cell in the first column with such a heading. */
export function column({ header }: Table, heading: RegExp): ((row: TableRow) => Cell) | undefined {
  const index = header.findIndex((text) => heading.test(text));
  return index < 0 ? undefined : ({ cells, line }) => ({ text: cells[index] ?? "", line });
}

/** The "ns" of "Mean [ns]", or nothing. */
export function unitInHeading({ header }: Table, heading: RegExp): string {
  return /[[(](.{1,20})[\])]$/.exec(header.find((text) => heading.test(text)) ?? "")?.[1] ?? "";
}
