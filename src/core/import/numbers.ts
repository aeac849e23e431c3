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
/** So many digits, and their power of ten, are exact in a double. Their quotient is then rounded correctly. */
const EXACT_DIGITS = 15;
const POWERS_OF_TEN = Array.from({ length: EXACT_DIGITS + 1 }, (_, power) => Number(`1e${power}`));

const digitAt = (text: string, at: number): number => text.charCodeAt(at) - 48;
const isDigit = (digit: number): boolean => digit >= 0 && digit <= 9;

/** Nearly all numbers are only digits and perhaps a decimal mark, and need no more care. NaN for any other. */
function plainValueOf(text: string, mark: Mark): number {
  let whole = 0;
  let decimals = 0;
  for (let at = 0; at < text.length; at++) {
    const digit = digitAt(text, at);
    if (isDigit(digit)) whole = whole * 10 + digit;
    else if (text[at] === mark && decimals === 0 && at > 0 && at < text.length - 1)
      decimals = text.length - 1 - at;
    else return NaN;
  }
  if (text.length > EXACT_DIGITS) return Number(text.replace(",", "."));
  return text === "" ? NaN : whole / POWERS_OF_TEN[decimals]!;
}

function valueOf(text: string, mark: Mark): number | undefined {
  if (text.length > LONGEST_NUMBER) return undefined;
  const simple = plainValueOf(text, mark);
  if (!Number.isNaN(simple)) return simple;
  const plain = text.trim().replace("−", "-").replace(SILENT_GROUPING, "");
  if (plain === "" || !spellings[mark].test(plain)) return undefined;
  const value = Number(plain.replaceAll(other(mark), "").replace(mark, "."));
  return Number.isFinite(value) ? value : undefined;
}

export const isNumber = (text: string): boolean => (valueOf(text, ".") ?? valueOf(text, ",")) !== undefined;

const NUMBER_AT_START = /[-+−]?[\d.,][\d.,\s'’_]*(?:e[-+]?\d+)?/iy;

/** Splits "1,234.5 ns" into its number and what follows. */
export function splitUnit(text: string): [number: string, unit: string] {
  NUMBER_AT_START.lastIndex = 0;
  const end = NUMBER_AT_START.test(text) ? NUMBER_AT_START.lastIndex : 0;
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
  cells: () => Iterable<Cell>,
  context: ImportContext,
  neverGroups = false,
): NumberReader {
  const mark = context.decimal ? marks[context.decimal] : markOf(cells(), context, { neverGroups });
  const read = (cell: Cell): number => {
    const value = valueOf(cell.text, mark);
    if (value !== undefined) return value;
    // All the numbers together may show a better reason.
    if (!context.decimal) markOf(cells(), context, { neverGroups, readsAll: true });
    throw unreadable(cell, `is not a number with a decimal ${mark === "." ? "point" : "comma"}`);
  };
  return Object.assign(read, { rounding: ({ text }: Cell) => roundingOf(text, mark) });
}

const HALF_STEPS = POWERS_OF_TEN.map((_, decimals) => 10 ** -decimals / 2);

function roundingOf(text: string, mark: Mark): number {
  if (text.length <= EXACT_DIGITS && !Number.isNaN(plainValueOf(text, mark)))
    return HALF_STEPS[text.includes(mark) ? text.length - 1 - text.indexOf(mark) : 0]!;
  const [digits = "", exponent = 0] = text.split(/e/i);
  const decimals = digits.split(mark)[1]?.replace(/\D/g, "").length ?? 0;
  return 10 ** (Number(exponent) - decimals) / 2;
}

/** Such as 12 or 1.234, which prove nothing. */
const EITHER_WAY: Record<Mark, RegExp> = {
  ".": /^(?:\d{1,15}|[1-9]\d{0,2}\.\d{3})$/,
  ",": /^(?:\d{1,15}|[1-9]\d{0,2},\d{3})$/,
};

/** Stops at the first number that proves the mark, unless it `readsAll`. */
function markOf(
  cells: Iterable<Cell>,
  { notes }: ImportContext,
  { neverGroups, readsAll }: { neverGroups: boolean; readsAll?: boolean },
): Mark {
  const proof: Partial<Record<Mark, Cell>> = {};
  const doubtful: Partial<Record<Mark, Cell>> = {};
  for (const cell of cells) {
    if (!readsAll && (proof["."] || proof[","])) break;
    if (
      (doubtful["."] && EITHER_WAY["."].test(cell.text)) ||
      (doubtful[","] && EITHER_WAY[","].test(cell.text))
    )
      continue;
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
