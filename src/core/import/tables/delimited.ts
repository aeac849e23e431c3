import Papa from "papaparse";
import { ImportProblem, type ImportContext } from "../reading";
import { looksLikeHeader, type Table } from "./table";

const NAME_HEADING = /^(benchmark|method|Target_Method)$/i;

/** The tables of a CSV file, whatever its separator, and whatever title stands above it. */
export function delimitedTables(lines: string[], { notes }: ImportContext): Table[] {
  const start = lines.findIndex((line) => looksLikeHeader(line) && separatorOf(line));
  if (start < 0) return [];
  const delimiter = separatorOf(lines[start] ?? "");
  const { data, errors } = Papa.parse<string[]>(lines.slice(start).join("\n"), { delimiter, newline: "\n" });
  if (errors[0]) throw new ImportProblem(`Line ${start + 1 + (errors[0].row ?? 0)}: ${errors[0].message}.`);

  const tables: Table[] = [];
  for (const [index, fields] of data.entries()) {
    const cells = fields.map((field) => field.trim());
    const line = start + 1 + index;
    const table = tables.at(-1);
    const filled = cells.filter(Boolean).length;
    if (!table || isHeader(cells)) tables.push({ header: cells, rows: [] });
    else if (cells.slice(table.header.length).some(Boolean))
      throw new ImportProblem(
        `Line ${line} has more cells than the header. Is a number with a comma in it unquoted?`,
      );
    else if (filled > 1) table.rows.push({ cells, line });
    else if (filled === 1) notes.add(`Line ${line} is no row of the table, and was left out.`);
  }
  return tables;
}

const isHeader = (cells: string[]): boolean =>
  cells.some((cell) => NAME_HEADING.test(cell.trim())) && looksLikeHeader(cells.join(" "));

function separatorOf(line: string): string | undefined {
  return [",", ";", "\t"].find((delimiter) => {
    const [cells = []] = Papa.parse<string[]>(line, { delimiter }).data;
    return cells.length > 1 && isHeader(cells);
  });
}
