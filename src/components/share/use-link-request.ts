import { MAX_PINS, placeSchema, type LinkRequest, type ViewOptions } from "../../core/links/link";
import { pinnedResults } from "../../core/runs";
import { uncovered } from "../claims/uncovered";
import { seriesBehind, written } from "../workbench/requests";
import { displayOf, hasSeenNoRun, resultToShare } from "../workbench/selectors";
import { recordingId } from "../workbench/state";
import { useDraft, useRuns, useWorkbench } from "../workbench/use-workbench";

/** What the reader sees of an example on `page`, as a link holds it. */
export function useLinkRequest(page: string, chart: ViewOptions): LinkRequest {
  const { example, link } = useWorkbench();
  const { setup, preset } = useDraft();
  const history = useRuns();
  const result = resultToShare(history);
  const isOfTheBook = !link && !example.id.startsWith("playground/");
  return {
    language: example.language,
    ...written(setup),
    preset,
    compare: history.shownId === recordingId() ? link?.compare : result && seriesBehind(result),
    recording: displayOf(history).comparison,
    chart,
    covered: (example.guess && !uncovered(example.id).read() && hasSeenNoRun(history)) || undefined,
    title: link?.title,
    note: link?.note,
    place: isOfTheBook ? placeSchema.safeParse({ page, example: example.id }).data : link?.place,
    result,
    pins: pinnedResults(history.runs).slice(-MAX_PINS),
  };
}
