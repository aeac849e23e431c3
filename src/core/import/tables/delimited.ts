import Papa from "papaparse";
import { ImportProblem, type ImportContext } from "../reading";
import { Rows } from "./rows";
import { isFigure, isHeader, mayBeHeader, type Table } from "./table";

const LINES_AT_ONCE = 500;

/** The tables of a CSV file, whatever its separator, and whatever title stands above it. */
export function delimitedTables(lines: string[], { notes }: ImportContext): Table[] {
  const start = lines.findIndex((line) => mayBeHeader(line) && separatorOf(line));
  if (start < 0) return [];
  const delimiter = separatorOf(lines[start] ?? "")!;
  const advice = delimiter === "\t" ? undefined : `A value with “${delimiter}” in it needs double quotes.`;

  const tables: Table[] = [];
  let isAfterGap = false;
  forEachRecord(lines, start, delimiter, (cells, line) => {
    const table = tables.at(-1);
    if (!table || isHeader(cells))
      tables.push({ header: cells, line, rows: new Rows(), advice, mayBePadded: true });
    else if (!cells.some(Boolean)) isAfterGap = true;
    else if (isAfterGap && !cells.some(isFigure))
      notes.add(`Line ${line} holds no result, and was left out.`);
    else table.rows.add(cells, line);
  });
  return tables;
}

/** A few lines at a time, so that their cells need not all be kept. */
function forEachRecord(
  lines: string[],
  start: number,
  delimiter: string,
  read: (cells: string[], line: number) => void,
): void {
  for (let from = start, count = LINES_AT_ONCE; from < lines.length;) {
    const some = lines.slice(from, from + count);
    const { data, errors } = Papa.parse<string[]>(some.join("\n"), { delimiter, newline: "\n" });
    // A quoted value goes on in the next lines.
    if (errors[0]?.code === "MissingQuotes" && from + count < lines.length) {
      count *= 2;
      continue;
    }
    let line = from + 1;
    for (const [index, fields] of data.entries()) {
      if (errors[0] && index === (errors[0].row ?? 0))
        throw new ImportProblem(`Line ${line}: ${errors[0].message}.`);
      read(trimmed(fields), line);
      line += data.length === some.length ? 1 : fields.join("").split("\n").length;
    }
    [from, count] = [from + count, LINES_AT_ONCE];
  }
}

const trimmed = (fields: string[]): string[] => fields.map((field) => field.trim());

function separatorOf(line: string): string | undefined {
  return [",", ";", "\t"].find((delimiter) =>
    isHeader(trimmed(Papa.parse<string[]>(line, { delimiter }).data[0] ?? [])),
  );
}
