/** Some of a result's cases, as a filter or a page's part leaves them. */
import { warningsOf } from "../coach";
import { findingsOf, type Findings } from "../findings";
import { counted } from "../format";
import { genericClassOf } from "../identity";
import { sharedIn } from "../import/part";
import type { Result } from "../result";
import { verdictsOf, type Verdict } from "../verdicts";
import { summariesOf } from "../verdicts/summaries";
import { columnsOf, type Column } from "./table";

/**
 * What the whole says about the cases of an excerpt. Judged alone, an excerpt would name another case as the fastest,
 * or take another for its baseline.
 */
export function findingsIn(excerpt: Result, whole: Result = excerpt): Findings {
  if (excerpt.cases.length === whole.cases.length) return findingsOf(whole);
  // Only an imported file is long enough to have excerpts, and there rivals share their class.
  const classes = new Set(excerpt.cases.map(genericClassOf));
  const cases = whole.cases.filter((item) => classes.has(genericClassOf(item)));
  const { summaries, verdicts } = findingsOf({ ...whole, cases });
  const ids = new Set(excerpt.cases.map(({ id }) => id));
  const own = new Set(summariesOf(excerpt));
  return {
    summaries: summaries.filter((text) => own.has(text)),
    verdicts: verdicts.filter(({ subject, reference }) => ids.has(subject) && ids.has(reference)),
    changes: [],
    warnings: warningsOf(excerpt),
  };
}

/** The table of an excerpt. It has no ratios where they would pair its cases otherwise than `verdicts` do. */
export function columnsIn(excerpt: Result, verdicts: Verdict[]): Column[] {
  const pairOf = ({ subject, reference }: Verdict): string => JSON.stringify([subject, reference]);
  const pairs = new Set(verdicts.map(pairOf));
  const agrees = verdictsOf(excerpt).every((verdict) => pairs.has(pairOf(verdict)));
  return columnsOf(excerpt.cases, excerpt).filter(({ cells }) => agrees || !cells[0]!.startsWith("Ratio"));
}

/** With a note if it has fewer than `total` cases, which whoever gets the file cannot otherwise know. */
export function markedAsExcerpt(result: Result, total: number): Result {
  const { cases, notes } = result;
  if (cases.length >= total) return result;
  const shared = sharedIn(cases);
  const note = `This holds ${cases.length} of ${counted(total, "case")}${shared && `: ${shared}`}.`;
  return { ...result, notes: [note, ...notes] };
}
