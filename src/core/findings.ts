import { warningsOf, type Warning } from "./coach";
import type { Result } from "./result";
import { changesBetween, verdictsOf, type Verdict } from "./verdicts";
import { namedRaces } from "./verdicts/named-races";
import { summariesOf } from "./verdicts/summaries";

/** What is said under the chart of a finished result. */
export interface Findings {
  summaries: string[];
  verdicts: Verdict[];
  /** From the previous run. */
  changes: Verdict[];
  warnings: Warning[];
}

export function findingsOf(result: Result, previous?: Result): Findings {
  const races = namedRaces(result);
  return {
    summaries: summariesOf(result, races),
    verdicts: verdictsOf(result, races),
    changes: previous ? changesBetween(previous, result) : [],
    warnings: warningsOf(result),
  };
}

/** The summaries and then the verdicts, as whole sentences. */
export function sentencesOf(result: Result): string[] {
  return [...summariesOf(result), ...verdictsOf(result).map(({ text }) => text)].map((text) => `${text}.`);
}
