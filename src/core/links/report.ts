import { caseLabels } from "../case-names";
import { formatValue, nameValuePairs } from "../format";
import type { Result } from "../result";
import { endedRun, isLinked, previousRunOf } from "../runs";
import { changesBetween, verdictsOf, type Verdict } from "../verdicts";
import { runsOf, type LinkedResult, type OpenedLink } from "./link";

export const reportColumns = [
  "link",
  "problem",
  "server",
  "created",
  "title",
  "note",
  "example",
  "language",
  "runtime",
  "knobs",
  "runs",
  "runs_measured_here",
  "before_measured_here",
  "before_time",
  "before_status",
  "before_preset",
  "before",
  "after_measured_here",
  "after_time",
  "after_status",
  "after_preset",
  "after",
  "source_edited_since",
  "changes",
  "verdicts",
] as const;

export type ReportRow = Partial<Record<(typeof reportColumns)[number], string | number | boolean>>;

/** One submission. "After" is its newest run. */
export function reportRow(link: OpenedLink): ReportRow {
  const { created, title, note, place, language, runtime, knobs } = link;
  const runs = runsOf(link);
  const [before, after] = [beforeIn(runs), runs.at(-1)];
  return {
    created,
    title,
    note,
    example: place?.example,
    language,
    runtime,
    knobs: nameValuePairs(knobs).join("; "),
    runs: runs.length,
    runs_measured_here: runs.filter(({ measuredHere }) => measuredHere).length,
    before_measured_here: before?.measuredHere,
    before_time: before?.time,
    before_status: before?.status,
    before_preset: before?.preset,
    before: before && meansOf(before),
    after_measured_here: after?.measuredHere,
    after_time: after?.time,
    after_status: after?.status,
    after_preset: after?.preset,
    after: after && meansOf(after),
    source_edited_since: after?.sourceEdited,
    changes: before && after && sentences(changesBetween(before, after)),
    verdicts: after && sentences(verdictsOf(after)),
  };
}

/** A student's work starts at their oldest run, so that one is preferred. It is listed even if it shares no case. */
function beforeIn(results: LinkedResult[]): LinkedResult | undefined {
  if (results.length < 2) return undefined;
  const runs = results.map((result, index) =>
    endedRun(String(index), "link", result, results.length - index),
  );
  const previous = previousRunOf(runs.at(-1)!, runs)?.result;
  return previous && isLinked(previous) ? previous : results[0];
}

const sentences = (verdicts: Verdict[]): string => verdicts.map(({ text }) => text).join("; ");

function meansOf({ cases }: Result): string {
  const labels = caseLabels(cases);
  return cases
    .map(({ id, mean, error, unit }) => {
      const margin = error === null ? "" : ` ± ${formatValue(error, unit)}`;
      return `${labels.get(id)}: ${formatValue(mean, unit)}${margin}`;
    })
    .join("; ");
}
