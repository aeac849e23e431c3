/** Reads numbers whose decimal mark and digit grouping depend on the machine that printed them. */
import { unreadable, type Cell, type ImportContext } from "./reading";

type Mark = "." | ",";
const marks = { point: ".", comma: "," } as const;
const other = (mark: Mark): Mark => (mark === "." ? "," : ".");

/** Spaces and apostrophes only ever group digits. */
const SILENT_GROUPING = /(?<=\d)[ \u00a0\u2009\u202f'’_](?=\d{3}(?!\d))/g;
const spellings: Record<Mark, RegExp> = {
  // The last group has three digits. In India, those before it have two.
  ".": /^[-+]?(\d*|[1-9]\d{0,2}(,\d{2,3})*,\d{3})(\.\d*)?(e[-+]?\d+)?$/i,
  ",": /^[-+]?(\d*|[1-9]\d{0,2}(\.\d{2,3})*\.\d{3})(,\d*)?(e[-+]?\d+)?$/i,
};
const LONGEST_NUMBER = 60;
/** Nearly all numbers are like this, and need no more care. */
const PLAIN = /^\d+(\.\d+)?$/;

function valueOf(text: string, mark: Mark): number | undefined {
  if (text.length > LONGEST_NUMBER) return undefined;
  if (mark === "." && PLAIN.test(text)) return Number(text);
  const plain = text.trim().replace("−", "-").replace(SILENT_GROUPING, "");
  if (plain === "" || !spellings[mark].test(plain)) return undefined;
  const value = Number(plain.replaceAll(other(mark), "").replace(mark, "."));
  return Number.isFinite(value) ? value : undefined;
}

export const isNumber = (text: string): boolean => (valueOf(text, ".") ?? valueOf(text, ",")) !== undefined;

/** Splits "1,234.5 ns" into its number and what follows. */
export function splitUnit(text: string): [number: string, unit: string] {
  const end = /^[-+−]?[\d.,][\d.,\s'’_]*(e[-+]?\d+)?/i.exec(text)?.[0].length ?? 0;
  return [text.slice(0, end).trim(), text.slice(end).trim()];
}

export interface NumberReader {
  (cell: Cell): number;
  /** Half a step of the last digit. */
  rounding(cell: Cell): number;
}

/**
 * Settles the decimal mark from all the numbers of one table: 1,234 is ambiguous alone, but not beside 0,5.
 * `neverGroups` is for JMH, in whose own output any mark is a decimal one.
 */
export function numberReader(
  cells: Iterable<Cell>,
  context: ImportContext,
  neverGroups = false,
): NumberReader {
  const mark = context.decimal ? marks[context.decimal] : markOf(cells, context, neverGroups);
  const read = (cell: Cell): number => {
    const value = valueOf(cell.text, mark);
    if (value === undefined)
      throw unreadable(cell, `is not a number with a decimal ${mark === "." ? "point" : "comma"}`);
    return value;
  };
  return Object.assign(read, { rounding: ({ text }: Cell) => roundingOf(text, mark) });
}

function roundingOf(text: string, mark: Mark): number {
  const [digits = "", exponent = 0] = text.split(/e/i);
  const decimals = digits.split(mark)[1]?.replace(/\D/g, "").length ?? 0;
  return 10 ** (Number(exponent) - decimals) / 2;
}

function markOf(cells: Iterable<Cell>, { notes }: ImportContext, neverGroups: boolean): Mark {
  const proof: Partial<Record<Mark, Cell>> = {};
  const doubtful: Partial<Record<Mark, Cell>> = {};
  for (const cell of cells) {
    if (proof["."] && PLAIN.test(cell.text)) continue;
    const [withPoint, withComma] = [valueOf(cell.text, "."), valueOf(cell.text, ",")];
    if (withPoint === undefined && withComma === undefined) throw unreadable(cell, "is not a number");
    if (withComma === undefined) proof["."] ??= cell;
    else if (withPoint === undefined) proof[","] ??= cell;
    else if (withPoint !== withComma) doubtful[cell.text.includes(".") ? "." : ","] ??= cell;
  }

  const { ".": point, ",": comma } = proof;
  if (point && comma)
    throw unreadable(
      comma,
      `has a decimal comma, but “${point.text}” on line ${point.line} has a decimal point`,
    );
  if (point || comma) return point ? "." : ",";
  if (doubtful[","]) {
    if (neverGroups && !doubtful["."]) return ",";
    throw unreadable(doubtful[","], "is ambiguous: its comma may mark decimals or thousands", "decimal");
  }
  if (doubtful["."] && !neverGroups)
    notes.add(
      `The point in “${doubtful["."].text}” was read as a decimal point, not as a mark of thousands.`,
    );
  return ".";
}
