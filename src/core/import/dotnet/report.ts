/** A file of BenchmarkDotNet's summaries, and what is printed above each. */
import { flattened } from "../../statistics/counted";
import { tableName } from "../class-names";
import { distinct, type ImportContext, type ParsedFile, type Row } from "../reading";
import type { Table } from "../tables/table";
import { settingsOf } from "./jobs";
import { rowsOfSummary, type Preamble } from "./summary";

const VERSION = /^\s*BenchmarkDotNet[ =]v(\d[^\s,]*)(?:, (?:OS=)?(.*))?/;
const LONGEST_LINE = 2000;

export function readSummaries(tables: Table[], lines: string[], context: ImportContext): ParsedFile {
  const summaries = tables.map((table, place) => {
    const previous = tables[place - 1];
    const above = lines
      .slice(previous ? lastLineOf(previous) : 0, table.line - 1)
      .filter(({ length }) => length <= LONGEST_LINE)
      .map((line) => (line.includes("<") ? line.replace(/<\/?(pre|code)>/g, "") : line));
    const rows = rowsOfSummary(table, preambleIn(above), context);
    const owner = classIn(above);
    for (const row of rows) {
      row.class ||= owner ?? "";
      row.table = table.line;
    }
    return rows;
  });
  tellClassesApart(summaries.filter((rows) => rows.length > 0 && rows.every((row) => !row.class)));

  const hosts: { version: string; environment?: string }[] = [];
  for (let at = 0; summaries.length > 0 && at < lines.length; at++) {
    const match = VERSION.exec(lines[at]!);
    if (match)
      hosts.push({ version: match[1]!, environment: match[2] && `${lines[at + 1]?.trim()}, ${match[2]}` });
  }
  return {
    format: "BenchmarkDotNet table",
    engine: `BenchmarkDotNet ${distinct(hosts.map(({ version }) => version))}`.trim(),
    environment: distinct(hosts.map(({ environment }) => environment)),
    rows: flattened(summaries),
  };
}

const lastLineOf = ({ rows, line }: Table): number => (rows.length > 0 ? rows.line(rows.length - 1) : line);

function preambleIn(above: string[]): Preamble | undefined {
  const start = above.findLastIndex((line) => VERSION.test(line));
  if (start < 0) return undefined;
  const lines = above.slice(start + 1).map((line) => line.trim());
  const runtimes = lines.flatMap((line): [string, string][] => {
    const [job = "", runtime = ""] = line.split(" : ");
    return job && job !== "[Host]" && /^(\.NET|Mono|Clr|Core|NativeAOT)/.test(runtime)
      ? [[job.trim(), runtime]]
      : [];
  });
  return {
    processor: /^(?:Processor=)?(.+?), (\d+ CPU|ProcessorCount)/.exec(lines[0] ?? "")?.[1],
    runtimes: new Map(runtimes),
    settings: settingsOf(lines.flatMap((line) => line.split(/ {2}(?=\w+=)/))),
  };
}

/** A console log announces each case as "Benchmark: Class.Method: Job". */
function classIn(above: string[]): string | undefined {
  const owners = new Set(
    above
      .filter((line) => line.startsWith("Benchmark: "))
      .flatMap((line) => /^Benchmark: ([^\s.<]+(?:<.*?>)?)\./.exec(line)?.[1] ?? []),
  );
  return owners.size === 1 ? [...owners][0] : undefined;
}

/** More would take too long to compare with each other. */
const MOST_RECALLED = 200;

/** Tables with other methods are of other classes, and their methods are not rivals. */
function tellClassesApart(summaries: Row[][]): void {
  const classes: { methods: Set<string>; place: number; tables: Row[][] }[] = [];
  const holds = (all: Set<string>, some: Set<string>): boolean => [...some].every((name) => all.has(name));
  for (const [index, rows] of summaries.entries()) {
    const own = new Set(rows.map(({ name }) => name));
    const same = classes
      .slice(-MOST_RECALLED)
      .find(({ methods }) => holds(methods, own) || holds(own, methods));
    if (same) same.tables.push(rows);
    else classes.push({ methods: own, place: index + 1, tables: [rows] });
  }
  if (classes.length < 2) return;
  for (const { place, tables } of classes) for (const row of tables.flat()) row.class = tableName(place);
}
