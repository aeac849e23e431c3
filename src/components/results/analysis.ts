/** All that needs statistics to show a result. It loads on first use, since a chapter comes with its charts drawn. */
import type { Findings } from "../../core/findings";
import type { Result } from "../../core/result";
import { changesBetween, verdictsOf } from "../../core/verdicts";
import { summariesOf } from "../../core/verdicts/summaries";

export { panelsOf } from "../../charts/chart";
export { findingsOf } from "../../core/findings";
export { ResultTable } from "./ResultTable";

/** Warnings wait for the end of the run, so that none is taken back. */
export const findingsSoFar = (result: Result, previous?: Result): Findings => ({
  summaries: summariesOf(result),
  verdicts: verdictsOf(result),
  changes: previous ? changesBetween(previous, result) : [],
  warnings: [],
});
