/** JMH's console output: the iterations of each benchmark, and the table that closes the run. */
import { bisect, bisectLeft, group, sort } from "d3-array";
import { paramsKey } from "../../identity";
import { FEWEST_VALUES } from "../../statistics/margin";
import { mayBeShortFor } from "../class-names";
import { numberReader, type NumberReader } from "../numbers";
import {
  distinct,
  failed,
  measured,
  type Cell,
  type ParsedFile,
  type ImportContext,
  type Row,
} from "../reading";
import type { Rows } from "../tables/rows";
import { conversionFrom } from "../units";
import { conditionsOf } from "./conditions";
import { magnitudeOf, modeOf, rowNamed, rowsOfScores } from "./scores";
import { sectionsIn, type Scores, type Section, type Span } from "./sections";
import { isTextHeader, scoreLinesIn } from "./text-table";

/** More than the lines of any file. */
const AFTER_ALL_TABLES = 2 ** 29;

function rowOf(section: Section, scores: Scores, read: NumberReader): Row {
  const { benchmark, params, failure, conversion: { unit = "ns/op", convert = Number } = {} } = section;
  const forks = section.forks.filter(({ samples }) => samples.to > samples.from);
  const mode = modeOf(section.mode, unit);
  const row = rowNamed(benchmark, mode, mode === "thrpt" ? "ops/s" : "ns/op");
  Object.assign(row, conditionsOf(section.settings)).params = params;
  if (section.unread && !failure) return Object.assign(row, withoutIterations(section.unread));
  if (failure || forks.length === 0)
    return Object.assign(row, failed(failure ?? "The log has no measured iteration of it."));

  function values(rows: Rows, { from, to }: Span): number[] {
    const all = new Array<number>(to - from);
    for (let at = from; at < to; at++) all[at - from] = convert(read(rows.cell(at, 0)));
    return all;
  }
  let finest = Infinity;
  for (let at = forks[0]!.samples.from; at < forks[0]!.samples.to; at++)
    finest = Math.min(finest, read.rounding(scores.samples.cell(at, 0)));
  row.rounding = convert(finest);
  row.warmups = forks.map((fork) => values(scores.warmups, fork.warmups));
  return Object.assign(row, measured(forks.map((fork) => values(scores.samples, fork.samples))));
}

/** The other iterations alone would give another mean, and too narrow an interval. */
function withoutIterations({ text, line }: Cell): Pick<Row, "mean"> & Partial<Row> {
  const [, score, unit = ""] = /^(≈ \S+) (\S+)$/.exec(text) ?? [];
  const [magnitude, conversion] = [
    score ? magnitudeOf({ text: score, line }) : undefined,
    conversionFrom(unit),
  ];
  if (magnitude !== undefined && conversion)
    return { mean: conversion.convert(magnitude), approximate: true };
  return failed(`The iteration on line ${line} has no score beside it, and the log has no closing table.`);
}

/** The same for parameters in any order. */
const keyOf = ({ table, class: owner, name, mode, params }: Row): string =>
  [table, owner, name, mode, paramsKey(params)].join("\0");

/** The table shortens packages, and the rest of the log spells them out. */
function spellOutClasses(scored: Row[], logged: Row[]): void {
  const simpleName = (owner: string): string => owner.slice(owner.lastIndexOf(".") + 1);
  const known = group(new Set(logged.map((row) => row.class)), simpleName);
  for (const [short, rows] of group(scored, (row) => row.class)) {
    const fitting = known.get(simpleName(short))?.filter((full) => mayBeShortFor(short, full));
    if (fitting?.length === 1) for (const row of rows) row.class = fitting[0]!;
  }
}

export function readJmhText(lines: string[], context: ImportContext): ParsedFile | undefined {
  const { sections, scores } = sectionsIn(lines);
  // A table begins after its header or, if it has none, after the last benchmark's iterations.
  const headers: number[] = [];
  lines.forEach((line, index) => isTextHeader(line) && headers.push(index + 1));
  const starts = sort([0, ...headers, ...sections.map(({ line }) => line)]);
  const tableAt = (line: number): number => starts[bisect(starts, line) - 1]!;
  const scored = rowsOfScores(() => scoreLinesIn(lines, tableAt), context, { neverGroups: true });
  if (scored.length + sections.length === 0) return undefined;

  const remarks = lines.filter((line) => line[0] === "#" && line.includes(" version:"));
  const detail = (key: string): string =>
    distinct(
      [...new Set(remarks)]
        .filter((line) => line.startsWith(key))
        .map((line) => line.slice(key.length).trim()),
    );
  return {
    format: sections.length > 0 ? "JMH log" : "JMH table",
    engine: ["JMH", detail("# JMH version:")].filter(Boolean).join(" "),
    environment: detail("# VM version:"),
    rows: sections.length > 0 ? withSections(scored, sections, scores, context) : scored,
  };
}

function withSections(scored: Row[], sections: Section[], scores: Scores, context: ImportContext): Row[] {
  function* cells(): Generator<Cell> {
    for (const rows of [scores.warmups, scores.samples])
      for (let at = 0; at < rows.length; at++) yield rows.cell(at, 0);
  }
  const read = numberReader(cells, context, true);
  const tables = [...new Set(scored.map(({ table }) => table!))];
  const failures = new Set<Row>();
  const logged = sections.map((section) => {
    const row = rowOf(section, scores, read);
    row.table = tables[bisectLeft(tables, section.line)] ?? AFTER_ALL_TABLES;
    if (section.failure) failures.add(row);
    return row;
  });
  spellOutClasses(scored, logged);

  // A score comes from the last attempt before its table. An earlier one was interrupted, and is a run of its own.
  const attempts = group(logged, keyOf);
  const interrupted = new Set<Row[]>();
  const rows = scored.map((row) => {
    const own = attempts.get(keyOf(row));
    const attempt = own?.pop();
    if (own?.length) interrupted.add(own);
    // JMH scores the forks that ended well, although another one threw.
    return attempt && failures.has(attempt) ? attempt : withIterations(row, attempt, context);
  });
  for (const own of interrupted) for (const row of own) row.table! -= 0.5;
  const left = new Set([...attempts.values()].flat());
  const unscored = logged.filter((row) => left.has(row));
  if (unscored.some(({ mean }) => mean !== null))
    context.notes.add(
      "Some benchmarks are in no closing table. Their means come from the iterations in the log.",
    );
  return rows.concat(unscored);
}

/** The table's score stands. The log's iterations are drawn with it only if they are the ones behind it. */
function withIterations(row: Row, logged: Row | undefined, { notes }: ImportContext): Row {
  if (!logged) return row;
  const { threads = row.threads, flags, observed, samples, launches, warmups, rounding } = logged;
  Object.assign(row, { threads, flags, observed });
  if (!logged.mean || logged.approximate || !row.mean || row.approximate) return row;
  // Both were rounded to three decimals, and a sampled score weighs its iterations unequally.
  const slack = Math.max(row.mean * (row.mode === "sample" ? 0.25 : 0.002), (row.error ?? 0) / 2);
  if (Math.abs(logged.mean - row.mean) <= slack) {
    // The iterations give a truer interval than the table, since they tell the forks apart.
    if (samples.length >= FEWEST_VALUES) row.low = row.high = undefined;
    return Object.assign(row, { samples, launches, warmups, rounding });
  }
  notes.add(
    `The iterations of ${row.name} do not average to its score in the closing table, so they are not drawn.`,
  );
  return row;
}
