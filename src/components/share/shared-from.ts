import { MAX_PINS, placeSchema, type LinkRequest } from "../../core/links/link";
import type { Result } from "../../core/result";
import { uncovered } from "../claims/uncovered";
import { requestBehind } from "../workbench/requests";
import type { Bench } from "../workbench/use-workbench";

/** What the reader sees of an example on `page`, as a link holds it. */
export function sharedFrom(bench: Bench, page: string): LinkRequest {
  const { example, opening, session, setup, preset, viewOptions, pins } = bench;
  const { shown } = session;
  const result = endedRunOnShow(bench);
  const compare = result
    ? requestBehind(result)?.compare
    : shown.kind === "recorded" && !shown.comparison
      ? opening?.link.compare
      : undefined;
  const isOfTheBook = !example.id.startsWith("playground/");
  return {
    language: example.language,
    ...setup,
    preset,
    compare,
    recording: shown.kind === "recorded" ? shown.comparison : undefined,
    chart: viewOptions,
    covered: isCovered(bench) || undefined,
    title: opening?.link.title,
    note: opening?.link.note,
    place: opening
      ? opening.link.place
      : isOfTheBook
        ? placeSchema.safeParse({ page, example: example.id }).data
        : undefined,
    result,
    pins: [...(opening?.runs ?? []), ...pins.results].slice(-MAX_PINS),
  };
}

function isCovered({ example: { id, guess }, session }: Bench): boolean {
  return !!guess && !uncovered(id).read() && !session.latest && session.shown.kind === "recorded";
}

function endedRunOnShow({ session: { shown, latest } }: Bench): Result | undefined {
  if (shown.kind === "earlier") return shown.result;
  const run = shown.kind === "latest" ? latest?.run : undefined;
  // A run that was stopped is the page's own account of it, which no server has signed.
  return run?.phase === "done" && run.result.status !== "cancelled" ? run.result : undefined;
}
