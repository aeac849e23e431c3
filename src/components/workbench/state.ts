/** One example as the reader has it, and how each event changes it. */
import type { Example } from "../../core/example";
import type { RunState } from "../../core/reducer";
import type { RunRequest } from "../../core/request";
import type { Result } from "../../core/result";
import { endedRun, hasEnded, hasNumbers, isAnswered, type Run } from "../../core/runs";
import { setupOf } from "../../core/setup";
import { editDraft, emptyDraft, type Draft, type Edit } from "./draft";

const MAX_LISTED = 6;

export interface History {
  /** Oldest first. The book's recordings come with the page, and are not among them. */
  runs: Run[];
  /** The id of a run, or a `recordingId`. */
  shownId: string;
}

export interface WorkbenchState extends History {
  draft: Draft;
  /** What to show again if the sandbox refuses the run that is being sent. */
  shownBefore?: string;
}

export type WorkbenchEvent =
  | { type: "edited"; edit: Edit; example: Example }
  | { type: "started"; id: string; request: RunRequest }
  | { type: "updated"; id: string; state: RunState }
  | { type: "refused"; id: string; message: string }
  | { type: "showed" | "toggled-pin" | "removed"; id: string }
  | { type: "opened-link"; runs: Run[]; shownId: string }
  | { type: "loaded-draft"; draft: Draft }
  | { type: "loaded-pins"; results: Result[] };

export const recordingId = (comparison = ""): string => `recording:${comparison}`;

export const initialState: WorkbenchState = { draft: emptyDraft, runs: [], shownId: recordingId() };

/** The measurements that the reader has asked for since the site was loaded, refused ones too. */
export const attemptsIn = (runs: Run[]): Run[] =>
  runs.filter(({ goal, request }) => request && goal === "measure");

export function reduceWorkbench(state: WorkbenchState, event: WorkbenchEvent): WorkbenchState {
  if (event.type === "edited") return { ...state, draft: editDraft(state.draft, event.edit, event.example) };
  if (event.type === "loaded-draft") return { ...state, draft: event.draft };
  return withoutOldRuns({ ...state, ...changeHistory(state, event) });
}

const sending: RunState = {
  phase: "sending",
  result: { version: 1, status: "ok", diagnostics: [], notes: [], output: "", cases: [] },
};

function changeHistory(
  { runs, shownId, shownBefore }: WorkbenchState,
  event: Exclude<WorkbenchEvent, { type: "edited" | "loaded-draft" }>,
): Partial<WorkbenchState> {
  const run = "id" in event ? runs.find(({ id }) => id === event.id) : undefined;
  const changed = (change: Partial<Run>): Run[] =>
    runs.map((each) => (each === run ? { ...run, ...change } : each));

  switch (event.type) {
    case "started": {
      const { id, request } = event;
      const goal = request.goal ?? "measure";
      const all: Run[] = [
        ...runs,
        { id, goal, origin: "own", request, setup: setupOf(request), state: sending },
      ];
      if (goal !== "measure") return { runs: all };
      // A run that is still being sent may be refused too, so it is nothing to go back to.
      const isUnanswered = runs.some((each) => each.id === shownId && each.state === sending);
      return { runs: all, shownId: id, shownBefore: isUnanswered ? shownBefore : shownId };
    }
    case "updated":
      if (!run || hasEnded(run)) return {};
      return { runs: changed({ state: event.state }), ...(run.id === shownId && { shownBefore: undefined }) };
    case "refused":
      if (run?.state !== sending) return {};
      return {
        runs: changed({ state: { ...sending, phase: "done" }, refusal: event.message }),
        ...(run.id === shownId && { shownId: shownBefore ?? recordingId(), shownBefore: undefined }),
      };
    case "showed":
      return { runs: runs.filter(({ refusal }) => !refusal), shownId: event.id, shownBefore: undefined };
    case "toggled-pin": {
      if (run?.origin !== "own" || !hasNumbers(run)) return {};
      const last = Math.max(...runs.map(({ pinned = 0 }) => pinned));
      return { runs: changed({ pinned: run.pinned === undefined ? last + 1 : undefined }) };
    }
    case "removed": {
      if (run?.origin !== "link") return {};
      const left = runs.filter((each) => each !== run);
      const instead = (id?: string) =>
        id === run.id ? (left.findLast(hasNumbers)?.id ?? recordingId()) : id;
      return { runs: left, shownId: instead(shownId), shownBefore: instead(shownBefore) };
    }
    case "opened-link": {
      const others = runs.filter(({ origin }) => origin !== "link");
      const hasRun = attemptsIn(runs).length > 0;
      return { runs: event.runs.reduce(insertByTime, others), shownId: hasRun ? shownId : event.shownId };
    }
    case "loaded-pins": {
      const unpinned: Run[] = runs.map((each) => ({ ...each, pinned: undefined }));
      return { runs: event.results.reduce(withStoredPin, unpinned) };
    }
  }
}

const timeOf = ({ state }: Run): string | undefined => state.result.time;

function insertByTime(runs: Run[], run: Run): Run[] {
  const time = timeOf(run) ?? "";
  const isEarlier = (other: Run): boolean =>
    (!other.request || hasNumbers(other)) && (timeOf(other) ?? "") <= time;
  return runs.toSpliced(runs.findLastIndex(isEarlier) + 1, 0, run);
}

/** Storage keeps no ids, so here alone a run is known by its time. */
function withStoredPin(runs: Run[], result: Result, index: number): Run[] {
  const known = runs.findLast(
    (run) => run.origin === "own" && hasNumbers(run) && timeOf(run) === result.time,
  );
  if (!known) return insertByTime(runs, endedRun(`pin:${result.time}`, "own", result, index + 1));
  return runs.map((run) => (run === known ? { ...run, pinned: index + 1 } : run));
}

const isAnsweredMeasurement = (run: Run): boolean =>
  hasEnded(run) && !run.refusal && isAnswered(run.state.result) && run.state.result.preset !== "smoke";

function withoutOldRuns(state: WorkbenchState): WorkbenchState {
  const { runs, shownId, shownBefore } = state;
  const attempts = attemptsIn(runs);
  const recent = [
    ...attempts.filter(hasNumbers).slice(-MAX_LISTED),
    attempts.at(-1),
    // Claims are judged on these, however many runs follow. A stopped one counts only for what it decided.
    attempts.findLast(isAnsweredMeasurement),
    attempts.findLast((run) => isAnsweredMeasurement(run) && run.state.result.status === "ok"),
    attempts.findLast((run) => !run.refusal && run.state !== sending),
    runs.findLast(({ goal }) => goal !== "measure"),
  ];
  const isKept = (run: Run): boolean =>
    recent.includes(run) ||
    run.origin === "link" ||
    run.pinned !== undefined ||
    !hasEnded(run) ||
    [shownId, shownBefore].includes(run.id);
  return runs.every(isKept) ? state : { ...state, runs: runs.filter(isKept) };
}
