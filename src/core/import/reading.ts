/** What all the readers of result files share. */
import type { Case } from "../result";
import { meanAndError } from "../statistics/interval";

export const MAX_IMPORT_BYTES = 50 * 2 ** 20;
export const TOO_LARGE = "The file is too large. The limit is 50 MB.";

export const decimalMarks = ["point", "comma"] as const;

/** What a file may leave open, and only its owner can settle. */
export interface ImportOptions {
  decimal?: (typeof decimalMarks)[number];
  /** For numbers that have none. */
  unit?: string;
}

/** The file cannot be read. The message says why, and `settledBy` which option would help. */
export class ImportProblem extends Error {
  constructor(
    message: string,
    readonly settledBy?: keyof ImportOptions,
  ) {
    super(message);
  }
}

export interface ImportContext extends ImportOptions {
  /** What the owner should know about how their file was read, a sentence each. */
  notes: Set<string>;
}

/** A case before it has an id. What a file does not say is left out. */
export type Row = Pick<Case, "name" | "mode" | "unit" | "mean"> &
  Partial<Omit<Case, "id">> & {
    /** Half a step of the last digit to which its samples were printed. */
    rounding?: number;
    /** Equal for the rows of one table, and greater for those of a later one. */
    table?: number;
  };

/** How a case ran, as far as its file says. */
export type Conditions = Pick<Case, "threads" | "flags" | "observed">;

export function observedOf(stated: Record<string, string | undefined>): Case["observed"] {
  const known = Object.entries(stated).filter((entry): entry is [string, string] => !!entry[1]);
  return known.length > 0 ? Object.fromEntries(known) : undefined;
}

export const failed = (message: string) => ({ mean: null, status: "failed", message }) as const;

/** The figures of a row, from the samples of each of its processes. */
export function measured(launches: number[][]): Pick<Case, "mean" | "error" | "samples" | "launches"> {
  const samples = launches.flat();
  return { ...meanAndError(samples), samples, launches: launches.map(({ length }) => length) };
}

/** What a reader found in a file. */
export interface ParsedFile {
  format: string;
  engine?: string;
  environment?: string;
  rows: Row[];
}

/** A piece of the file, and the line that it came from. */
export interface Cell {
  text: string;
  line: number;
}

export type Amount = Cell & { unit: string };

export function unreadable(
  { text, line }: Cell,
  expected: string,
  settledBy?: keyof ImportOptions,
): ImportProblem {
  return new ImportProblem(`Line ${line}: “${text.slice(0, 80)}” ${expected}.`, settledBy);
}

/** What a file says of its runs, each thing once. */
export const distinct = (stated: (string | undefined)[]): string =>
  [...new Set(stated.filter(Boolean))].join("; ");
