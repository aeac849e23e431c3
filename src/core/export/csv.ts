import Papa from "papaparse";
import { printable } from "../printable";

/** A spreadsheet would take a cell that starts so for a formula. */
const FORMULA = /^\s*[=+\-@]|^[\t\r]/;

export type Cell = string | number | boolean | null | undefined;

/** CSV in which text stays text, headings included. Numbers, even negative ones, stay numbers. */
export function toCsv(headings: readonly string[], rows: Cell[][]): string {
  const safe = [headings, ...rows].map((cells) =>
    cells.map((cell) => (typeof cell === "string" ? printableCell(cell) : cell)),
  );
  return `${Papa.unparse(safe, { escapeFormulae: FORMULA, newline: "\n" })}\n`;
}

/** A quoted cell may hold any kind of line break. */
const printableCell = (text: string): string => text.replace(/[^\r]+/g, printable);

/** Excel holds no longer text in a cell. */
const LONGEST_CELL = 32_767;

/** Several sentences in one cell. */
export function sentencesCell(sentences: string[]): string {
  const text = sentences.filter(Boolean).join(" ");
  return text.length < LONGEST_CELL ? text : `${text.slice(0, LONGEST_CELL - 2)}…`;
}
