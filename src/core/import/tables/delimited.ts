import { sum } from "d3-array";
import Papa from "papaparse";
import { ImportProblem, type ImportContext } from "../reading";
import { isFigure, isHeader, mayBeHeader, type Table } from "./table";

/** The tables of a CSV file, whatever its separator, and whatever title stands above it. */
export function delimitedTables(lines: string[], { notes }: ImportContext): Table[] {
  const start = lines.findIndex((line) => mayBeHeader(line) && separatorOf(line));
  if (start < 0) return [];
  const delimiter = separatorOf(lines[start] ?? "");
  const { data, errors } = Papa.parse<string[]>(lines.slice(start).join("\n"), { delimiter, newline: "\n" });
  const advice = delimiter === "\t" ? undefined : `A value with “${delimiter}” in it needs double quotes.`;

  const tables: Table[] = [];
  let line = start + 1;
  let isAfterGap = false;
  for (const [index, fields] of data.entries()) {
    if (errors[0] && index === (errors[0].row ?? 0))
      throw new ImportProblem(`Line ${line}: ${errors[0].message}.`);
    const cells = trimmed(fields);
    const table = tables.at(-1);
    if (!table || isHeader(cells)) tables.push({ header: cells, line, rows: [], advice });
    else if (!cells.some(Boolean)) isAfterGap = true;
    else if (isAfterGap && !cells.some(isFigure))
      notes.add(`Line ${line} holds no result, and was left out.`);
    else table.rows.push({ cells, line });
    line += 1 + sum(fields, (field) => field.match(/\n/g)?.length);
  }
  return tables.map(withoutLastSeparator);
}

const trimmed = (fields: string[]): string[] => fields.map((field) => field.trim());

/** Some programs end every row with a separator. In only some rows, it is a sign of a split value. */
function withoutLastSeparator(table: Table): Table {
  const { header, rows } = table;
  const isPadded = rows.every(
    ({ cells }) => cells.length === rows[0]?.cells.length && !cells.slice(header.length).some(Boolean),
  );
  if (isPadded) for (const { cells } of rows) cells.splice(header.length);
  return table;
}

function separatorOf(line: string): string | undefined {
  return [",", ";", "\t"].find((delimiter) =>
    isHeader(trimmed(Papa.parse<string[]>(line, { delimiter }).data[0] ?? [])),
  );
}
