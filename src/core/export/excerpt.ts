/** Some of a result's cases, as a filter or a page's part leaves them. */
import { warningsOf } from "../coach";
import { findingsOf, type Findings } from "../findings";
import { counted } from "../format";
import { genericClassOf } from "../identity";
import { sharedIn } from "../import/part";
import type { Case, Result } from "../result";
import { isMeasured } from "../statistics/timings";
import { isNumber, paramNamesOf } from "../sweep";
import { verdictsOf, type Verdict } from "../verdicts";
import { timeOf } from "../verdicts/compare";
import { namedRaces, referenceOf } from "../verdicts/named-races";
import { summariesOf } from "../verdicts/summaries";
import { columnsOf, type Column } from "./table";

/** Past this many cases of its classes, only those that can be its rivals are judged for an excerpt. */
const MOST_JUDGED = 5000;

/**
 * What the whole says about the cases of an excerpt. Judged alone, an excerpt would name another case as the fastest,
 * or take another for its baseline.
 */
export function findingsIn(excerpt: Result, whole: Result = excerpt): Findings {
  if (excerpt.cases.length === whole.cases.length) return findingsOf(whole);
  // Only an imported file is long enough to have excerpts, and there rivals share their class.
  const classes = new Set(excerpt.cases.map(genericClassOf));
  const related = whole.cases.filter((item) => classes.has(genericClassOf(item)));
  const judged = {
    ...whole,
    cases:
      related.length > MOST_JUDGED ? withFastest(excerpt.cases, atSizesOf(excerpt.cases, related)) : related,
  };
  const ids = new Set(excerpt.cases.map(({ id }) => id));
  const isShown = ({ id }: Case): boolean => ids.has(id);
  const races = namedRaces(judged);
  const own = new Set(summariesOf(excerpt));
  return {
    summaries: summariesOf(judged, races).filter((text) => own.has(text)),
    verdicts: verdictsOf(
      judged,
      races.filter((race) => isShown(referenceOf(race))),
      isShown,
    ),
    changes: [],
    warnings: warningsOf(excerpt),
  };
}

/** Cases at another value of a numeric parameter are no rivals. Only a summary across sizes would name them. */
function atSizesOf(excerpt: Case[], related: Case[]): Case[] {
  const sizes = paramNamesOf(excerpt)
    .filter((name) => related.every(({ params }) => isNumber(params[name] ?? "0")))
    .map((name) => ({ name, values: new Set(excerpt.map(({ params }) => params[name])) }));
  return related.filter(({ params }) => sizes.every(({ name, values }) => values.has(params[name])));
}

/** Of very many rivals, only a baseline or the fastest can be a reference. */
function withFastest(excerpt: Case[], rivals: Case[]): Case[] {
  const times = new Float64Array(rivals.map((item) => (isMeasured(item) ? timeOf(item) : Infinity)));
  const slowest = times.toSorted()[MOST_JUDGED] ?? Infinity;
  const shown = new Set(excerpt.map(({ id }) => id));
  return rivals.filter((item, at) => times[at]! <= slowest || item.baseline || shown.has(item.id));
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
