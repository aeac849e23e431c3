/** Tables with pipes: Markdown, Jira's markup, and what BenchmarkDotNet prints to a console. */
import { decodeHTMLStrict } from "entities/decode";
import { Rows } from "./rows";
import { isFigure, isHeader, mayBeHeader, type Table } from "./table";

const ADVICE = "If a value has a | in it, write that as \\|.";
const EMPHASIS = ["**", "__", "*"];
const MARKUP = /[*`&]|__/;
const RULE = /^[\s|:+-]*$/;
const isRuleUnderHeader = (line = ""): boolean => RULE.test(line) && line.includes("-") && line.includes("|");
const isJiraHeader = (line: string): boolean => /^\s*\|\|.*\|\|\s*$/.test(line) && !/[^|]\|[^|]/.test(line);

export function pipedTables(lines: string[]): Table[] {
  const tables: Table[] = [];
  let table: Table | undefined;
  let isJira = false;
  for (let at = 0; at < lines.length; at++) {
    const text = lines[at]!;
    if ((!table && !text.includes("|")) || RULE.test(text)) continue;
    const header = headerIn(text);
    if (header) {
      tables.push((table = { header, line: at + 1, rows: new Rows(), advice: ADVICE }));
      isJira = isJiraHeader(text);
    }
    if (header || !table) continue;

    // A diff puts its sign before the first pipe.
    const row =
      text[0] !== "|" && /^\s*\|/.test(lines[table.line - 1]!) ? text.replace(/^[-+](?= ?\|)/, "") : text;
    const cells = plainCells(withoutRemark(row, table.header.length), isJira);
    // After a gap, prose may have a pipe in it, and a table of something else may begin.
    const isAfterGap = table.rows.length > 0 && !lines[at - 1]?.trim();
    const isOther = isAfterGap && (isRuleUnderHeader(lines[at + 1]) || !cells.some(isFigure));
    if (isOther || !text.includes("|")) table = undefined;
    else table.rows.add(cells, at + 1);
  }
  return tables;
}

function headerIn(line: string): string[] | undefined {
  if (!line.includes("|") || !mayBeHeader(line)) return undefined;
  const cells = plainCells(isJiraHeader(line) ? line.replaceAll("||", "|") : line, false);
  return isHeader(cells) ? cells : undefined;
}

/** A Markdown parser would fill a short row and cut a long one, and so hide what must be refused. */
function split(row: string): string[] {
  if (!row.includes("\\")) {
    const cells = row.trim().split("|");
    return cells.slice(cells[0] ? 0 : 1, cells.at(-1) ? undefined : -1).map((cell) => cell.trim());
  }
  const inner = row.trim().replace(/^\||(?<!\\)\|$/g, "");
  return inner.split(/(?<!\\)\|/).map((cell) => cell.trim().replaceAll("\\|", "|"));
}

/** People write "<- the fastest" after the last pipe of a whole row. */
function withoutRemark(row: string, columns: number): string {
  if (row.endsWith("|")) return row;
  const end = row.lastIndexOf("|") + 1;
  const isRemark = /^\s*([^\s\d*?-]|-\S)/.test(row.slice(end)) && !isFigure(row.slice(end).trim());
  return isRemark && split(row.slice(0, end)).length === columns ? row.slice(0, end) : row;
}

const inside = (cell: string, mark: string): string | undefined =>
  cell.length >= 2 * mark.length && cell.startsWith(mark) && cell.endsWith(mark)
    ? cell.slice(mark.length, -mark.length)
    : undefined;

/** BenchmarkDotNet makes whole rows bold, and escapes no asterisk. So a value such as `*a*` is not emphasis. */
function plainCells(row: string, isJira: boolean): string[] {
  const cells = split(row);
  if (!MARKUP.test(row)) return cells;
  const ofRow = EMPHASIS.find((mark) => cells.every((cell) => !cell || inside(cell, mark) !== undefined));
  return cells.map((cell) => {
    const text = ofRow ? (inside(cell, ofRow) ?? "") : withoutEmphasis(cell, cells[0]!);
    return isJira ? text.trim() : decoded(inside(text, "`") || text).trim();
  });
}

const decoded = (text: string): string => (text.includes("&") ? decodeHTMLStrict(text) : text);

/** What people stress by hand: a figure, the start of a row, or any word between double asterisks. */
function withoutEmphasis(cell: string, first: string): string {
  const mark = EMPHASIS.find((each) => inside(cell, each));
  if (!mark) return cell;
  const text = inside(cell, mark)!;
  const isStressed =
    mark === "**" ? !/^[*/]/.test(text) : /^\d/.test(text) || (mark === "*" && inside(first, mark));
  return isStressed ? text : cell;
}
