/** The table that JMH prints at the end of a run. Its columns are set apart by nothing but spaces. */
import { counted } from "../../format";
import { isNumber } from "../numbers";
import { paramsReader, unreadable, type Cell } from "../reading";
import { conversionFrom } from "../units";
import { JMH_MODES, wholeNumberIn, type ScoreLine } from "./scores";

interface Header {
  /** How many words a logger has put before each line. */
  prefix: number;
  /** Each parameter, and the position at which its right-aligned values end. */
  params: { name: string; end: number }[];
  /** Absent where the parameters have no names. */
  paramsOf?: ReturnType<typeof paramsReader>;
  hasMode: boolean;
  /** Where the modes end. */
  modeEnd?: number;
  hasError: boolean;
  hasUnit: boolean;
  /** The headings of the whole numbers that stand before the score. */
  counts: string[];
}

/** For rows that were pasted with no header. */
const UNKNOWN: Header = {
  prefix: 0,
  params: [],
  hasMode: true,
  hasError: true,
  hasUnit: true,
  counts: ["Cnt"],
};
const LONGEST_LINE = 4000;
/** Whatever follows the unit is somebody's remark. */
const UP_TO_UNIT = /^.*?\s(ops\/[^\s*`<,.]+|[^\s/]{1,8}\/op\b)/;
const QUALIFIED_NAME = /^[\p{L}_$][\p{L}\d_$]*\.[\p{L}\d_$.]+(:\S+)?$/u;

export const isTextHeader = (line: string): boolean =>
  line.length <= LONGEST_LINE &&
  (line.includes("Benchmark") || line.includes("Units")) &&
  /^\W*Benchmark\s(.*\s)?(Score|Mean)\b|\sMode\s+(Thr|Cnt|Samples|Score)\s.*\bUnits\b/.test(line);

/** `tableAt` says to which table a line belongs. */
export function* scoreLinesIn(lines: string[], tableAt: (line: number) => number): Generator<ScoreLine> {
  let header = UNKNOWN;
  for (let index = 0; index < lines.length; index++) {
    const text = lines[index]!;
    if (text.length > LONGEST_LINE || (header.hasMode && OF_THE_LOG.test(text)) || !/\p{L}/u.test(text))
      continue;
    const row = { text, line: index + 1 };
    if (isTextHeader(text)) header = headerOf(text);
    else {
      const score = usualScoreLine(row, header) ?? scoreLine(row, header);
      if (!score) continue;
      score.table = tableAt(row.line);
      yield score;
    }
  }
}

/** What a log says while a benchmark runs. Nearly all its lines are like this. */
const OF_THE_LOG =
  /^(?:Iteration +\d+:|# (?:Warmup Iteration|Fork:|Benchmark:|Benchmark mode:|Parameters:|VM |JMH |Threads:))/;

const USUAL_ROW =
  /^([A-Za-z][\w$]*\.[\w$.]+)((?: +[\w.]+)*?) +(thrpt|avgt|sample|ss) +(\d{1,9}) +(\d{1,15}\.\d{1,15}) +± +(\d{1,15}\.\d{1,15}) +([mun]?s\/op|ops\/[mun]?s)$/;

/** Reads a row that nobody has touched in one step. `scoreLine` would give the same, ten times slower. */
function usualScoreLine(row: Cell, header: Header): ScoreLine | undefined {
  const match =
    header.prefix === 0 &&
    header.counts.length === 1 &&
    header.counts[0] === "Cnt" &&
    USUAL_ROW.exec(row.text);
  if (!match) return undefined;
  const [benchmark, values] = [match[1]!, match[2]!];
  return {
    benchmark,
    params: paramsIn(row, benchmark.length, values ? wordsOf(values) : [], header),
    mode: match[3],
    count: wholeNumberIn(match[4]),
    score: { text: match[5]!, line: row.line },
    error: { text: match[6]!, line: row.line },
    unit: match[7]!,
    table: undefined,
  };
}

const wordsOf = (text: string): string[] => text.trim().split(/[ \t]+/);

const PARAM = /\(([\p{L}\d_$]+)\)/gu;

function headerOf(text: string): Header {
  // A parameter may be called Mode or Error.
  const own = text.replace(PARAM, (heading) => " ".repeat(heading.length));
  const mode = /\bMode\b/.exec(own);
  const params = [...text.matchAll(PARAM)].map(({ 0: all, 1: name = "", index }) => ({
    name,
    end: index + all.length,
  }));
  return {
    prefix: Math.max(wordsOf(text).lastIndexOf("Benchmark"), 0),
    params,
    paramsOf: paramsReader(
      params.map(({ name }) => name),
      (value) => value === "N/A",
    ),
    hasMode: mode !== null,
    modeEnd: mode ? mode.index + mode[0].length : undefined,
    hasError: /\berror\b/i.test(own),
    hasUnit: /\bUnits?\b/.test(own),
    counts: own.match(/\b(Thr|Cnt|Count|Samples|Sec)\b/g) ?? [],
  };
}

const SPACED_MODES = JMH_MODES.map((mode) => ` ${mode}`);

/** Whether a row still stands under its header as JMH printed it, with its mode in place. */
const isAligned = (text: string, { modeEnd }: Header): boolean =>
  modeEnd !== undefined && text[modeEnd] === " " && SPACED_MODES.some((mode) => text.endsWith(mode, modeEnd));

const modeIn = (words: string[]): number =>
  words.findLastIndex((word) => JMH_MODES.some((mode) => mode === word));

/** A row's words from its name on, without a logger's prefix, a bullet, emphasis or the sign of a diff. */
function fromName(text: string, header: Header): string[] {
  const { prefix, params, modeEnd = 0 } = header;
  // A parameter's value may look like a unit.
  const from = isAligned(text, header) ? modeEnd : 0;
  const all = wordsOf(text.slice(0, from + (UP_TO_UNIT.exec(text.slice(from))?.[0].length ?? Infinity)));
  const words = all.slice(modeIn(all) > prefix + params.length ? prefix : 0);
  const start = words.findIndex((word) => /\p{L}/u.test(word));
  const [name = "", ...rest] = words.slice(Math.max(start, 0));
  return [name.replace(/^[-+*`]+|[*`]{1,2}$/g, ""), ...rest];
}

function scoreLine(row: Cell, header: Header): ScoreLine | undefined {
  const [benchmark = "", ...words] = fromName(row.text, header);
  const modeAt = modeIn(words);
  const first = modeAt >= 0 ? modeAt + 1 : header.params.length;
  const tail = words.slice(first).map((word) => word.replace(/^N\/?A$/, "NaN"));
  const unit = /^[^\d⁰¹²³⁴-⁹]+$/.test(tail.at(-1) ?? "") && tail.at(-1) !== "NaN" ? (tail.pop() ?? "") : "";
  const startsLikeScore = /^([\d-]|NaN|[^\w\s]+$)/.test(tail[0] ?? "");
  if (!startsLikeScore || !/\p{L}/u.test(benchmark)) return undefined;

  // A sentence may mention a mode and a number, but it seldom ends in a unit.
  const beginsLikeRow =
    modeAt >= 0 || !header.hasMode || (QUALIFIED_NAME.test(benchmark) && /\/op$|^ops\//.test(unit));
  const endsLikeRow = benchmark.includes(":") || conversionFrom(unit) || (!unit && !header.hasUnit);
  if (!endsLikeRow && modeAt >= 0 && /\w\.\w/.test(benchmark))
    throw unreadable(row, "does not end in a unit of time or throughput");
  if (!beginsLikeRow || !endsLikeRow) return undefined;

  const counts = countsIn(tail, header);
  const figures = figuresIn(tail.slice(counts.length), header);
  if (!figures)
    throw unreadable(row, "looks like a row of JMH's table, but its numbers cannot be told apart");
  const [score = "", error = ""] = figures;
  const values = words.slice(0, modeAt >= 0 ? modeAt : first);
  // Somebody's label may stand before the name.
  const isLabelled = !benchmark.includes(".") && header.params.length < values.length;
  const nameEnd = isLabelled ? values.findIndex((word) => QUALIFIED_NAME.test(word)) + 1 : 0;
  // With a count left blank, the others cannot be named.
  const countOf = (heading: RegExp): number | undefined =>
    counts.length === header.counts.length && header !== UNKNOWN
      ? wholeNumberIn(counts[header.counts.findIndex((text) => heading.test(text))])
      : undefined;
  return {
    benchmark: [benchmark, ...values.slice(0, nameEnd)].join(" "),
    params: paramsIn(row, row.text.indexOf(benchmark) + benchmark.length, values.slice(nameEnd), header),
    mode: words[modeAt],
    threads: countOf(/Thr/),
    count: header === UNKNOWN && modeAt >= 0 ? wholeNumberIn(counts[0]) : countOf(/Cnt|Count|Samples/),
    score: { ...row, text: score },
    error: { ...row, text: error },
    unit,
  };
}

/** The whole numbers before the score, which may be blank. */
function countsIn(words: string[], { counts }: Header): string[] {
  const isCount = (at: number): boolean =>
    /^\d+$/.test(words[at] ?? "") && at + 1 < words.length && !/^(±|\+\/?-)/.test(words[at + 1] ?? "");
  let end = 0;
  while (end < counts.length && isCount(end)) end++;
  return words.slice(0, end);
}

/** The score and perhaps its error. */
function figuresIn(words: string[], header: Header): string[] | undefined {
  const { hasError } = header;
  const text = words.join(" ");
  if (/^[^\w.,-]+(0|10\S*)$/.test(text)) return [text];

  // Whatever stands between two numbers was once a ±.
  const sides = text.split(/ ?(?:\+\/?-|(?:[^\w\s.,'’+−-]|&plusmn;)+) ?/);
  const [only = ""] = sides;
  const figures = sides.length === 1 && hasError ? only.split(/(?<=[.,]\d+|NaN) /) : sides;
  // "120 345" may be one number, or two that have lost their ±.
  const mayBeTwo = header === UNKNOWN || (hasError && figures.length === 1);
  if (mayBeTwo && figures[0]?.includes(" ")) return undefined;
  return figures.length <= 2 && figures.every((one) => one === "NaN" || isNumber(one)) ? figures : undefined;
}

function paramsIn(row: Cell, afterName: number, words: string[], header: Header): Record<string, string> {
  const { params } = header;
  const values =
    valuesByPlace(row.text, afterName, header) ??
    (params.length === 1 && words.length > 1 ? [words.join(" ")] : words);
  if (header !== UNKNOWN && values.length !== params.length) {
    const amount = values.length > params.length ? "more" : "fewer";
    throw unreadable(
      row,
      `has ${amount} cells than the header, which names ${counted(params.length, "parameter")}`,
    );
  }
  if (header.paramsOf) return header.paramsOf(values.join("\0"));
  const named = values.map((value, index) => [`parameter ${index + 1}`, value]);
  return Object.fromEntries(named.filter(([, value]) => value !== "N/A"));
}

/** A value that is blank or has a space in it can only be found by its place under the header. */
function valuesByPlace(written: string, afterName: number, header: Header): string[] | undefined {
  const { params, hasMode } = header;
  // A wrong code page makes two characters of the dot in a metric's name.
  const shift = [0, 1, 2].find((by) => !hasMode || isAligned(written.slice(by), header));
  if (shift === undefined || params.length === 0) return undefined;
  const ends = params.map(({ end }) => end + shift);
  if (!ends.every((end) => end > afterName && written.startsWith("  ", end))) return undefined;
  return ends.map((end, index) => written.slice(ends[index - 1] ?? afterName, end).trim());
}
