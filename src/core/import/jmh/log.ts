/** JMH's console output: the iterations of each benchmark, and the table that closes the run. */
import { bisect, bisectLeft, group, min, sort } from "d3-array";
import { FEWEST_VALUES } from "../../statistics/margin";
import { mayBeShortFor } from "../class-names";
import { isNumber, numberReader, type NumberReader } from "../numbers";
import {
  distinct,
  failed,
  measured,
  type Cell,
  type ParsedFile,
  type ImportContext,
  type Row,
} from "../reading";
import { conversionFrom, type Conversion } from "../units";
import { conditionsOf, settingsIn, type Settings } from "./conditions";
import { magnitudeOf, modeOf, namesIn, rowsOfScores } from "./scores";
import { isTextHeader, scoreLinesIn } from "./text-table";

/** What the log says between one "# Benchmark:" and the next. */
interface Section {
  line: number;
  benchmark: string;
  mode?: string;
  settings: Settings;
  params: Record<string, string>;
  forks: { warmups: Cell[]; samples: Cell[] }[];
  conversion?: Conversion;
  failure?: string;
  /** A measured iteration whose score is an order of magnitude, or is not on its own line. */
  unread?: Cell;
}

const modeWords = { Throughput: "thrpt", Average: "avgt", Sampling: "sample", Single: "ss" };
const ITERATION =
  /^(# Warmup )?Iteration +\d+: (?:\(\*interrupt\*\) )*(\S+) (?:\S*\(99[.,]9%\) ?\S+ )?(\S+)$/;

function sectionsIn(lines: string[]): Section[] {
  const sections: Section[] = [];
  let mode: string | undefined;
  let settings: Settings = {};
  let fork: Section["forks"][number] | undefined;
  let begun: Cell | undefined;
  for (const [index, written] of lines.entries()) {
    const text = written.trim();
    const [, key, value = ""] =
      /^# (Benchmark mode|Benchmark|Parameters|Fork|Warmup Fork): (.*)/.exec(text) ?? [];
    if (key === "Benchmark mode")
      mode = Object.entries(modeWords).find(([word]) => value.startsWith(word))?.[1];
    // Settings stand above their benchmark's name. Old versions put some between it and the first fork.
    if (key === "Fork" || key === "Warmup Fork") settings = {};
    Object.assign(settings, settingsIn(text));
    if (key === "Benchmark") {
      settings = { ...settings };
      sections.push({ line: index + 1, benchmark: value, mode, settings, params: {}, forks: [] });
    }
    const section = sections.at(-1);
    if (!section) continue;
    if (key === "Parameters") section.params = paramsOf(value);
    if (key === "Benchmark" || key === "Warmup Fork") fork = undefined;
    if (key === "Fork") section.forks.push((fork = { warmups: [], samples: [] }));
    if (text.endsWith("<failure>") || text.startsWith("<forked VM failed"))
      section.failure ??=
        lines
          .slice(index + 1, index + 4)
          .find((line) => line.trim())
          ?.trim() ?? text;

    const [, isWarmup, score = "", unit = ""] = ITERATION.exec(text) ?? [];
    const [, rest] = /^Iteration +\d+:(.*)/.exec(text) ?? [];
    // The last iteration of a log that was cut short has no score, and hides none.
    if (begun && (rest !== undefined || text.startsWith("Result"))) section.unread ??= begun;
    if (rest !== undefined || key) begun = undefined;
    if (rest !== undefined && fork && !isNumber(score)) begun = { text: rest.trim(), line: index + 1 };
    if (!fork || !isNumber(score)) continue;
    section.conversion ??= conversionFrom(unit);
    (isWarmup ? fork.warmups : fork.samples).push({ text: score, line: index + 1 });
  }
  return sections;
}

function paramsOf(list: string): Record<string, string> {
  const settings = list.slice(1, -1).split(/, (?=[\p{L}\d_$]+ = )/u);
  return Object.fromEntries(settings.map((setting) => setting.split(/ = (.*)/, 2)));
}

function rowOf(section: Section, read: NumberReader): Row {
  const { benchmark, params, failure, conversion: { unit = "ns/op", convert = Number } = {} } = section;
  const forks = section.forks.filter(({ samples }) => samples.length > 0);
  const values = (cells: Cell[]): number[] => cells.map((cell) => convert(read(cell)));
  const launches = forks.map((fork) => values(fork.samples));
  const mode = modeOf(section.mode, unit);
  const named = { ...namesIn(benchmark), ...conditionsOf(section.settings), params };
  const row = { ...named, mode, unit: mode === "thrpt" ? "ops/s" : "ns/op" };
  if (section.unread && !failure) return { ...row, ...withoutIterations(section.unread) };
  if (failure || forks.length === 0)
    return { ...row, ...failed(failure ?? "The log has no measured iteration of it.") };
  const rounding = convert(min(forks[0]!.samples, read.rounding) ?? 0);
  return { ...row, ...measured(launches), rounding, warmups: forks.map((fork) => values(fork.warmups)) };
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

const keyOf = ({ table, class: owner, name, mode, params = {} }: Row): string =>
  JSON.stringify([table, owner, name, mode, Object.entries(params).sort()]);

/** The table shortens packages, and the rest of the log spells them out. */
function spellOutClasses(scored: Row[], logged: Row[]): void {
  const simpleName = (owner = ""): string => owner.slice(owner.lastIndexOf(".") + 1);
  const known = group(new Set(logged.map((row) => row.class ?? "")), simpleName);
  for (const [short = "", rows] of group(scored, (row) => row.class)) {
    const fitting = known.get(simpleName(short))?.filter((full) => mayBeShortFor(short, full));
    if (fitting?.length === 1) for (const row of rows) row.class = fitting[0];
  }
}

export function readJmhText(lines: string[], context: ImportContext): ParsedFile | undefined {
  const sections = sectionsIn(lines);
  // A table begins after its header or, if it has none, after the last benchmark's iterations.
  const headers = lines.flatMap((line, index) => (isTextHeader(line) ? index + 1 : []));
  const starts = sort([0, ...headers, ...sections.map(({ line }) => line)]);
  const scores = scoreLinesIn(lines).map((each) =>
    Object.assign(each, { table: starts[bisect(starts, each.score.line) - 1]! }),
  );
  const scored = rowsOfScores(scores, context, { neverGroups: true });
  if (scored.length + sections.length === 0) return undefined;

  const cells = sections.flatMap(({ forks }) =>
    forks.flatMap(({ warmups, samples }) => [...warmups, ...samples]),
  );
  const read = numberReader(cells, context, true);
  const tables = [...new Set(scores.map(({ table }) => table))];
  const logged = sections.map((section) => ({
    ...rowOf(section, read),
    table: tables[bisectLeft(tables, section.line)] ?? lines.length + 1,
  }));
  spellOutClasses(scored, logged);

  // A score comes from the last attempt before its table. An earlier one was interrupted, and is a run of its own.
  const attempts = group(logged, keyOf);
  const failures = new Map(logged.map((row, index) => [row as Row, sections[index]!.failure]));
  const rows = scored.map((row) => {
    const attempt = attempts.get(keyOf(row))?.pop();
    // JMH scores the forks that ended well, although another one threw.
    return attempt && failures.get(attempt) ? attempt : withIterations(row, attempt, context);
  });
  const scoredKeys = new Set(scored.map(keyOf));
  const left = new Set([...attempts.values()].flat());
  const unscored = logged
    .filter((row) => left.has(row))
    .map((row) => (scoredKeys.has(keyOf(row)) ? { ...row, table: row.table - 0.5 } : row));
  if (unscored.some(({ mean }) => mean !== null))
    context.notes.add(
      "Some benchmarks are in no closing table. Their means come from the iterations in the log.",
    );
  const detail = (key: string): string =>
    distinct(lines.filter((line) => line.startsWith(key)).map((line) => line.slice(key.length).trim()));
  return {
    format: sections.length > 0 ? "JMH log" : "JMH table",
    engine: ["JMH", detail("# JMH version:")].filter(Boolean).join(" "),
    environment: detail("# VM version:"),
    rows: [...rows, ...unscored],
  };
}

/** The table's score stands. The log's iterations are drawn with it only if they are the ones behind it. */
function withIterations(scored: Row, logged: Row | undefined, { notes }: ImportContext): Row {
  if (!logged) return scored;
  const { threads = scored.threads, flags, observed, samples = [], launches, warmups, rounding } = logged;
  const row = { ...scored, threads, flags, observed };
  if (!logged.mean || logged.approximate || !row.mean || row.approximate) return row;
  // Both were rounded to three decimals, and a sampled score weighs its iterations unequally.
  const slack = Math.max(row.mean * (row.mode === "sample" ? 0.25 : 0.002), (row.error ?? 0) / 2);
  if (Math.abs(logged.mean - row.mean) <= slack) {
    // The iterations give a truer interval than the table, since they tell the forks apart.
    const { low, high, ...rest } = row;
    return { ...(samples.length >= FEWEST_VALUES ? rest : row), samples, launches, warmups, rounding };
  }
  notes.add(
    `The iterations of ${row.name} do not average to its score in the closing table, so they are not drawn.`,
  );
  return row;
}
