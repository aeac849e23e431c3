/** What JMH's console output says of each benchmark while it runs. */
import { remembered } from "../../remembered";
import { isNumber } from "../numbers";
import type { Cell } from "../reading";
import { Rows } from "../tables/rows";
import { conversionFrom, type Conversion } from "../units";
import { settingsIn, type Settings } from "./conditions";

/** Some rows of `scores`, from the first to just past the last. */
export type Span = { from: number; to: number };

/** What the log says between one "# Benchmark:" and the next. */
export interface Section {
  line: number;
  benchmark: string;
  mode?: string;
  settings: Settings;
  params: Record<string, string>;
  forks: { warmups: Span; samples: Span }[];
  conversion?: Conversion;
  failure?: string;
  /** A measured iteration whose score is an order of magnitude, or is not on its own line. */
  unread?: Cell;
}

/** The iterations of all sections, in one column each. */
export type Scores = { warmups: Rows; samples: Rows };

const modeWords = { Throughput: "thrpt", Average: "avgt", Sampling: "sample", Single: "ss" };
const HEADING = /^# (Benchmark mode|Benchmark|Parameters|Fork|Warmup Fork): (.*)/;
const ITERATION =
  /^(?:# Warmup )?Iteration +\d+: (?:\(\*interrupt\*\) )*(\S+) (?:\S*\(99[.,]9%\) ?\S+ )?(\S+)$/;
const MEASURED = /^Iteration +\d+:(.*)/;

export function sectionsIn(lines: string[]): { sections: Section[]; scores: Scores } {
  const sections: Section[] = [];
  const scores = { warmups: new Rows(), samples: new Rows() };
  const endOf = ({ length }: Rows): Span => ({ from: length, to: length });
  let section: Section | undefined;
  let mode: string | undefined;
  let settings: Settings = {};
  let fork: Section["forks"][number] | undefined;
  let begun: Cell | undefined;

  function readHeading(key: string, value: string, line: number): void {
    begun = undefined;
    if (key === "Benchmark mode")
      mode = Object.entries(modeWords).find(([word]) => value.startsWith(word))?.[1];
    // Settings stand above their benchmark's name. Old versions put some between it and the first fork.
    if (key === "Fork" || key === "Warmup Fork") settings = {};
    if (key === "Benchmark") {
      settings = { ...settings };
      sections.push(
        (section = { line, benchmark: value, mode, settings, params: {}, forks: [], conversion: undefined }),
      );
    }
    if (!section) return;
    if (key === "Parameters") section.params = paramsOf(value);
    if (key === "Benchmark" || key === "Warmup Fork") fork = undefined;
    if (key === "Fork")
      section.forks.push((fork = { warmups: endOf(scores.warmups), samples: endOf(scores.samples) }));
  }

  function readIteration(text: string, line: number, section: Section): void {
    const match = ITERATION.exec(text);
    const stage = text[0] === "#" ? "warmups" : "samples";
    const isMeasured = stage === "samples" && (match !== null || MEASURED.test(text));
    // The last iteration of a log that was cut short has no score, and hides none.
    if (begun && (isMeasured || text.startsWith("Result"))) section.unread ??= begun;
    if (isMeasured) begun = undefined;
    if (!fork) return;
    if (match && isNumber(match[1]!)) {
      section.conversion ??= conversionFrom(match[2]!);
      scores[stage].add([match[1]!], line);
      fork[stage].to++;
    } else if (isMeasured) begun = { text: MEASURED.exec(text)![1]!.trim(), line };
  }

  for (let index = 0; index < lines.length; index++) {
    const text = lines[index]!.trim();
    if (text[0] === "#") {
      const heading = HEADING.exec(text);
      if (heading) readHeading(heading[1]!, heading[2]!, index + 1);
      else if (!text.startsWith("# Warmup I")) Object.assign(settings, settingsIn(text));
    }
    if (!section) continue;
    if (text.endsWith("<failure>") || text.startsWith("<forked VM failed"))
      section.failure ??=
        lines
          .slice(index + 1, index + 4)
          .find((line) => line.trim())
          ?.trim() ?? text;
    readIteration(text, index + 1, section);
  }
  return { sections, scores };
}

const paramsOf = remembered((list: string): Record<string, string> => {
  const settings = list.slice(1, -1).split(/, (?=[\p{L}\d_$]+ = )/u);
  return Object.fromEntries(settings.map((setting) => setting.split(/ = (.*)/, 2)));
});
