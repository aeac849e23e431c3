/** Some of a result's cases, as a filter or a page's part leaves them. */
import { warningsOf } from "../coach";
import { findingsOf, type Findings } from "../findings";
import type { Result } from "../result";
import { verdictsOf } from "../verdicts";
import { summariesOf } from "../verdicts/summaries";

/**
 * What the whole says about the cases of an excerpt. Judged alone, an excerpt would name another case as the fastest,
 * or take another for its baseline.
 */
export function findingsIn(excerpt: Result, whole: Result = excerpt): Findings {
  if (excerpt.cases.length === whole.cases.length) return findingsOf(whole);
  const ids = new Set(excerpt.cases.map(({ id }) => id));
  const own = new Set(summariesOf(excerpt));
  return {
    summaries: summariesOf(whole).filter((text) => own.has(text)),
    verdicts: verdictsOf(whole).filter(({ subject, reference }) => ids.has(subject) && ids.has(reference)),
    changes: [],
    warnings: warningsOf(excerpt),
  };
}
