import Papa from "papaparse";

/** A spreadsheet would take a cell that starts so for a formula. */
const FORMULA = /^\s*[=+\-@]|^[\t\r]/;

export type Cell = string | number | boolean | null | undefined;

/** CSV in which text stays text, headings included. Numbers, even negative ones, stay numbers. */
export function toCsv(headings: readonly string[], rows: Cell[][]): string {
  return `${Papa.unparse([headings, ...rows], { escapeFormulae: FORMULA, newline: "\n" })}\n`;
}

/** Excel holds no longer text in a cell. */
const LONGEST_CELL = 32_767;

/** Several sentences in one cell. */
export function sentencesCell(sentences: string[]): string {
  const text = sentences.filter(Boolean).join(" ");
  return text.length < LONGEST_CELL ? text : `${text.slice(0, LONGEST_CELL - 2)}…`;
}
