/** Reads the results of other tools, as people really have them, into our own. */
import stripAnsi from "strip-ansi";
import { emptyResult } from "../reducer";
import { RESERVED_PARAM, RESERVED_PARAM_PROBLEM, RESULT_VERSION, resultSchema, type Result } from "../result";
import { flattened } from "../statistics/counted";
import { casesOf } from "./cases";
import { readColumn } from "./column";
import { readDotnetJson } from "./dotnet/json";
import { rowsOfMeasurements } from "./dotnet/measurements";
import { readSummaries } from "./dotnet/report";
import { rowsOfJmhColumns } from "./jmh/columns";
import { readJmhJson } from "./jmh/json";
import { readJmhText } from "./jmh/log";
import { isTextHeader } from "./jmh/text-table";
import { checked } from "./json";
import { ImportProblem, type ParsedFile, type ImportOptions, type ImportContext } from "./reading";
import { delimitedTables } from "./tables/delimited";
import { htmlTables } from "./tables/html";
import { pipedTables } from "./tables/piped";
import { nameColumnOf, resultColumnOf, withResults, type Table } from "./tables/table";
import { isText } from "./text";

const MOST_NOTES = 20;

/** Throws an `ImportProblem` that says why the text cannot be read. */
export function importResult(given: string, options: ImportOptions = {}): Result {
  const text = withoutFences(given);
  if (text.trim() === "") throw new ImportProblem("There is nothing in it.");
  if (!isText(text)) throw new ImportProblem("It is not text. Save it as UTF-8.");
  const context: ImportContext = { ...options, notes: new Set() };
  // A log may begin with "[info]".
  const found = /^\s*(\{|\[\s*[{\]])/.test(text) ? readJson(text) : readLines(text, context);
  if ("version" in found) return found;

  const { format, engine, environment, rows } = found;
  if (rows.length === 0) throw new ImportProblem(`This is a ${format}, but it holds no results.`);
  const cases = casesOf(rows, context);
  const notes = [...context.notes];
  if (notes.length > MOST_NOTES)
    notes.splice(MOST_NOTES, Infinity, `And ${notes.length - MOST_NOTES} more notes.`);
  const imported = { format, environment: environment || undefined };
  return { ...emptyResult, engine, imported, notes, cases };
}

/** What is copied from Markdown or Jira often brings its fence along. */
function withoutFences(text: string): string {
  if (!text.includes("```") && !/\{(?:noformat|code|panel|quote)/.test(text)) return text;
  return text.replace(/^(```\w*$|[ \t]{0,8}\{(noformat|code|panel|quote)(:[^}\n]{0,200})?\})/gm, "");
}

function readJson(text: string): ParsedFile | Result {
  let json: object;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new ImportProblem(`It begins like JSON, but is damaged or cut short: ${(error as Error).message}.`);
  }
  if (Array.isArray(json)) return readJmhJson(json);
  if ("primaryMetric" in json) return readJmhJson([json]);
  if ("Benchmarks" in json) return readDotnetJson(json);
  // A recording and a short link each hold a result.
  return readOwnJson("result" in json ? json.result : json);
}

function readOwnJson(json: unknown): Result {
  const { version } = (json ?? {}) as { version?: unknown };
  if (typeof version !== "number")
    throw new ImportProblem("This JSON comes from neither JMH, BenchmarkDotNet nor Benchbook.");
  if (version > RESULT_VERSION)
    throw new ImportProblem(`This result has version ${version}. It needs a later Benchbook.`);
  const given = checked(resultSchema, json, "Benchbook");
  const { status, message, fault, limit, ...result } = resultSchema.parse(given);
  // Zod neither checks nor keeps this one, which a saved import may have.
  given.cases.forEach(({ params }, at) => {
    if (!Object.hasOwn(params, RESERVED_PARAM)) return;
    if (typeof params[RESERVED_PARAM] !== "string") throw new ImportProblem(RESERVED_PARAM_PROBLEM);
    result.cases[at]!.params = params;
  });
  const ending =
    status === "ok" ? [] : [`The run that made this file ended as “${status}”. ${message ?? ""}`.trim()];
  return {
    imported: { format: "Benchbook JSON" },
    ...result,
    status: "ok",
    notes: [...result.notes, ...ending],
  };
}

function readLines(text: string, context: ImportContext): ParsedFile {
  const written = text.split(text.includes("\r") ? /\r\n?|\n/ : "\n");
  const isPlain = !["\u001b", "\u009b", "\u00a0", "\u202f"].some((character) => text.includes(character));
  const lines = (isPlain ? written : written.map(withoutStyle)).map(withoutPrefix);
  const tabled = readTables(written, lines, context);
  const other = tabled ? lines.findIndex((line) => isTextHeader(line) && !/[|,;\t]/.test(line)) : -1;
  if (other >= 0) context.notes.add(`The table on line ${other + 1} is of another kind, and was left out.`);
  const found = tabled ?? readJmhText(lines, context) ?? readColumn(written, context);
  if (found) return found;
  throw new ImportProblem(
    "No results were found. Expected JMH's table with Benchmark and Score, BenchmarkDotNet's with Method and Mean, " +
      "the JSON of either, or a column of numbers.",
  );
}

function readTables(written: string[], lines: string[], context: ImportContext): ParsedFile | undefined {
  const tables = [...pipedTables(lines), ...htmlTables(written), ...delimitedTables(written, context)]
    .map((table) => withResults(table, context))
    .sort((a, b) => a.line - b.line);
  const headed = (name: RegExp, result: RegExp): Table[] =>
    tables.filter(
      (table) =>
        name.test(table.header[nameColumnOf(table)]!) && result.test(table.header[resultColumnOf(table)]!),
    );
  const ofJmh = flattened(
    headed(/^benchmark/i, /^(score|mean)/i).map((table) => rowsOfJmhColumns(table, context)),
  );
  const { rows, ...origin } = readSummaries(headed(/^method/i, /^mean/i), lines, context);
  const ofDotnet = flattened([
    rows,
    ...headed(/^target/i, /^measurement/i).map((table) => rowsOfMeasurements(table, context)),
  ]);
  if (ofDotnet.length > 0) return { ...origin, rows: ofDotnet.concat(ofJmh) };
  return ofJmh.length > 0 ? { format: "JMH table", engine: "JMH", rows: ofJmh } : undefined;
}

/** What sbt, Maven, Ant, a CI server, a quoting mail program or a comment puts before each line. */
const PREFIX =
  /^(?:\s{0,8}(?:\/\/+ ?|(?:\[[\w :.#-]{1,40}\]|\d{4}-\d\d-\d\d[T ][\d:.,]+Z?|\d\d:\d\d:\d\d(?:\.\d+)?|>+|\*)(?: |$))){1,4}/;

/** Web pages align tables with these. Between groups of digits they belong to the number. */
const HARD_SPACE = /(?<!\d)[\u00a0\u202f]|[\u00a0\u202f](?!\d{3}(?!\d))/g;

/** These two give a line as the harness printed it, before it passed through other programs. */
const withoutStyle = (line: string): string => line && stripAnsi(line).replace(HARD_SPACE, " ");

/** Most lines begin with a letter or a pipe, as no prefix does. */
const withoutPrefix = (line: string): string => (/^[A-Za-z|"#]/.test(line) ? line : line.replace(PREFIX, ""));
