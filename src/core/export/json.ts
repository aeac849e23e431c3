/** A result for scripts, with what its page says about it. */
import { caveatsOf } from "../caveats";
import type { Case, Result } from "../result";
import { intervalOf } from "../statistics/estimate";
import type { Verdict } from "../verdicts";
import { findingsIn, markedAsExcerpt } from "./excerpt";

export interface FlatVerdict extends Pick<Verdict, "subject" | "reference" | "outcome" | "across" | "text"> {
  /** The subject's time over the reference's, and the ends of its 95% interval. */
  ratio: number | null;
  low: number | null;
  high: number | null;
  answers: NonNullable<Verdict["answers"]> | null;
}

/** `resultSchema` drops what this adds, so it still imports as a result, and its seal still holds. */
export interface JudgedResult extends Result {
  summaries: string[];
  verdicts: FlatVerdict[];
  caveats: string[];
}

/** Only an import has more. A sentence for each would take several times the time and memory of all the rest. */
const MOST_JUDGED_CASES = 10_000;
const NOT_JUDGED =
  "This has more than 10,000 cases, so its summaries, verdicts and warnings are left out. A filter (--filter) chooses fewer.";

/** What `--json` prints and a JSON file holds. Give `whole` where `given` is an excerpt. */
export function judgedResult(given: Result, whole: Result = given): JudgedResult {
  const result = markedAsExcerpt(given, whole.cases.length);
  const isJudged = result.cases.length <= MOST_JUDGED_CASES;
  const { summaries = [], verdicts = [], warnings = [] } = isJudged ? findingsIn(result, whole) : {};
  return {
    ...result,
    // A seal covers the cases, so they must stay as they were signed.
    cases: result.seal ? result.cases : result.cases.map(withInterval),
    summaries: summaries.map((text) => `${text}.`),
    verdicts: verdicts.map(flatVerdict),
    caveats: [...(isJudged ? [] : [NOT_JUDGED]), ...caveatsOf(result, warnings).map(({ text }) => text)],
  };
}

function withInterval(item: Case): Case {
  const interval = item.low === undefined || item.high === undefined ? intervalOf(item) : undefined;
  return interval ? { ...item, low: interval.low, high: interval.high } : item;
}

const finite = (figure?: number): number | null => (Number.isFinite(figure) ? figure! : null);

function flatVerdict({ subject, reference, outcome, ratio, text, across, answers }: Verdict): FlatVerdict {
  return {
    subject,
    reference,
    outcome,
    ratio: finite(ratio?.value),
    low: finite(ratio?.low),
    high: finite(ratio?.high),
    text: `${text}.`,
    across,
    answers: answers ?? null,
  };
}
