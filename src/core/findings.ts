import { sort } from "d3-array";
import { warningsOf, type Warning } from "./coach";
import type { Result } from "./result";
import { changesBetween, verdictsOf, type Verdict } from "./verdicts";

/** What is said under the chart of a finished result. */
export interface Findings {
  verdicts: Verdict[];
  /** From the previous run. */
  changes: Verdict[];
  warnings: Warning[];
}

const isUndecided = ({ outcome }: Verdict): boolean => outcome !== "faster" && outcome !== "slower";

export function findingsOf(result: Result, previous?: Result): Findings {
  return {
    // Differences come first, since a long list is folded.
    verdicts: sort(verdictsOf(result), isUndecided),
    changes: previous ? changesBetween(previous, result) : [],
    warnings: warningsOf(result),
  };
}
