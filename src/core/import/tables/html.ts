/** The tables of a web page, such as BenchmarkDotNet's HTML report. Nothing in it is run or fetched. */
import { Parser } from "htmlparser2";
import { Rows } from "./rows";
import { isHeader, type Table } from "./table";

export function htmlTables(lines: string[]): Table[] {
  if (!lines.some((line) => line.includes("<") && /<t[dh][\s>]/i.test(line))) return [];
  const html = lines.join("\n");
  const lineAt = lineCounter(lines);
  const tables: Table[] = [];
  let table: Table | undefined;
  let row: { cells: string[]; line: number } | undefined;
  let cell: string | undefined;

  const parser: Parser = new Parser({
    onopentagname(name) {
      if (name === "table") table = undefined;
      if (name === "tr") row = { cells: [], line: lineAt(parser.startIndex) };
      if (name === "td" || name === "th") cell = "";
    },
    ontext(text) {
      // A page's own line breaks are only layout.
      if (cell !== undefined) cell += text.replace(/\s+/g, (gap) => (gap.includes("\n") ? " " : gap));
    },
    onclosetag(name) {
      if ((name === "td" || name === "th") && cell !== undefined) {
        row?.cells.push(cell.trim());
        cell = undefined;
      }
      if (name !== "tr" || !row) return;
      if (isHeader(row.cells)) tables.push((table = { header: row.cells, line: row.line, rows: new Rows() }));
      else table?.rows.add(row.cells, row.line);
      row = undefined;
    },
  });
  parser.end(html);
  return tables;
}

/** Gives the line of each offset, which must be asked for in rising order. */
function lineCounter(lines: string[]): (offset: number) => number {
  let [line, end] = [0, 0];
  return (offset) => {
    while (end <= offset) end += (lines[line++]?.length ?? 0) + 1;
    return line;
  };
}
