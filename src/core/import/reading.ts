/** What all the readers of result files share. */
import { remembered } from "../remembered";
import type { Case } from "../result";
import { flattened } from "../statistics/counted";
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

/** A case before it has an id. */
export interface Row extends Case {
  /** Half a step of the last digit to which its samples were printed. */
  rounding?: number;
  /** Equal for the rows of one table, and greater for those of a later one. */
  table?: number;
}

/** For all the rows that have none. */
const NONE = Object.freeze([]) as never[];
const NO_PARAMS = Object.freeze({});

/**
 * A row with room for all that is usually added to it. An object that grows, or is copied for each addition, takes
 * several times the memory, and a file may have a million rows.
 */
export function newRow(name: string, mode: Row["mode"], unit: string): Row {
  return {
    id: "",
    class: "",
    name,
    mode,
    params: NO_PARAMS,
    series: undefined,
    unit,
    threads: undefined,
    flags: undefined,
    observed: undefined,
    status: "ok",
    mean: null,
    error: null,
    low: undefined,
    high: undefined,
    samples: NONE,
    launches: NONE,
    warmups: NONE,
    allocatedBytes: undefined,
    table: undefined,
  };
}

/** How a case ran, as far as its file says. */
export type Conditions = Pick<Case, "threads" | "flags" | "observed">;

export function observedOf(stated: Record<string, string | undefined>): Case["observed"] {
  let known: Case["observed"];
  for (const fact in stated) if (stated[fact]) (known ??= {})[fact] = stated[fact];
  return known;
}

export const failed = (message: string) => ({ mean: null, status: "failed", message }) as const;

/** The figures of a row, from the samples of each of its processes. */
export function measured(launches: number[][]): Pick<Case, "mean" | "error" | "samples" | "launches"> {
  const samples = flattened(launches);
  return { ...meanAndError(samples), samples, launches: launches.map(({ length }) => length) };
}

/** Returns a function from values with NUL between them, as `Rows.key` gives, to parameters. Equal ones are shared. */
export function paramsReader(
  names: string[],
  isAbsent: (value: string) => boolean,
): (values: string) => Case["params"] {
  return remembered((key) => {
    const values = key.split("\0");
    return Object.fromEntries(
      names.map((name, at) => [name, values[at]!] as const).filter(([, value]) => !isAbsent(value)),
    );
  });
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
