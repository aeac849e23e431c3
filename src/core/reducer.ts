import type { EventOf, Phase, RunEvent } from "./events";
import type { Case, CaseInfo, CaseOutcome, RunOutcome, Result } from "./result";
import { answerSoFar } from "./statistics/counted";
import { figuresOf, NO_FIGURES } from "./statistics/estimate";

/** A run as far as it has come. `result.status` means something only once the phase is `done`. */
export interface RunState {
  phase: Phase | "sending" | "queued" | "done";
  position?: number;
  /** An estimate of the wait, while it is queued. */
  seconds?: number;
  progress?: number;
  result: Result;
}

export const emptyResult: Result = {
  version: 1,
  status: "ok",
  diagnostics: [],
  notes: [],
  output: "",
  cases: [],
};

export const initialRunState: RunState = { phase: "sending", result: emptyResult };

export function reduceRun(state: RunState, event: RunEvent): RunState {
  switch (event.type) {
    case "queued":
      return { ...state, phase: "queued", position: event.position, seconds: event.seconds };
    case "phase":
      return { phase: event.phase, progress: event.progress ?? state.progress, result: state.result };
    case "done":
      return { phase: "done", progress: 1, result: event.result };
    default:
      return { ...state, result: reduceResult(state.result, event) };
  }
}

/** Closes a result: cases that had an answer keep it. The others share the run's fate, and have no mean. */
export function endResult(result: Result, ending: RunOutcome): Result {
  const status = ending.status === "limit" || ending.status === "cancelled" ? ending.status : "failed";
  const cases = result.cases.map((item) =>
    item.status === "running"
      ? withOutcome(item, { status, message: "The run ended before this case did." })
      : answerSoFar(item),
  );
  return { ...result, ...ending, cases };
}

function reduceResult(
  result: Result,
  event: Exclude<RunEvent, { type: "queued" | "phase" | "done" }>,
): Result {
  switch (event.type) {
    case "started":
      return { ...result, ...event.context };
    case "shared":
      // At least so many: `done` has the count.
      return { ...result, sharedBy: 2 };
    case "method":
      return { ...result, ...event.method };
    case "diagnostics":
      return { ...result, diagnostics: [...result.diagnostics, ...event.diagnostics] };
    case "note":
      return result.notes.includes(event.text) ? result : { ...result, notes: [...result.notes, event.text] };
    case "output":
      return { ...result, output: result.output + event.text };
    case "inspection":
      return { ...result, inspections: [...(result.inspections ?? []), event.inspection] };
    case "cases":
      return { ...result, cases: [...result.cases, ...event.cases.map((info) => emptyCase(info, result))] };
    case "sample":
      return changeCase(result, event.case, (item) => withSample(item, event));
    case "launch-ended":
    case "case-ended":
      return changeCase(result, event.case, (item) => withOutcome(item, event.outcome));
    case "returned":
      return changeCase(result, event.case, (item) => ({ ...item, returned: event.returned }));
    case "calibration":
      return result;
  }
}

function changeCase(result: Result, id: string, change: (item: Case) => Case): Result {
  return { ...result, cases: result.cases.map((item) => (item.id === id ? change(item) : item)) };
}

function emptyCase(info: CaseInfo, { preset }: Result): Case {
  const empty: Case = { ...info, status: "running", ...NO_FIGURES, samples: [], launches: [], warmups: [] };
  // The harnesses average their iterations. Ours are so short that one long pause would count several times over.
  return preset === "as-written" || info.mode === "reported" ? empty : { ...empty, operations: [] };
}

function withSample(earlier: Case, sample: EventOf<"sample">): Case {
  const { launch, stage, value, operations, disturbed } = sample;
  const item = earlier.status === "ok" ? { ...earlier, goesOn: true } : earlier;
  const length = Math.max(item.launches.length, launch + 1);
  const warmups = Array.from({ length }, (_, index) => item.warmups[index] ?? []);
  const launches = Array.from({ length }, (_, index) => item.launches[index] ?? 0);
  if (stage === "warmup") {
    warmups[launch] = [...(warmups[launch] ?? []), value];
    return { ...item, warmups, launches };
  }
  launches[launch] = (launches[launch] ?? 0) + 1;
  const next = { ...item, warmups, launches, samples: item.samples.concat(value) };
  if (item.operations) next.operations = item.operations.concat(operations);
  if (disturbed) next.disturbed = [...(item.disturbed ?? []), item.samples.length];
  return !next.goesOn && isEstimateDue(next.samples.length) ? { ...next, ...figuresOf(next) } : next;
}

/**
 * A mean takes a pass over all the samples. So it follows each of the first 64, and from then on their growth in
 * steps of a few percent. It is exact again when the case ends.
 */
function isEstimateDue(count: number): boolean {
  return count % 2 ** Math.max(0, Math.floor(Math.log2(count)) - 5) === 0;
}

function withOutcome(item: Case, outcome: CaseOutcome): Case {
  // A process that was given up in its warm-up has added nothing.
  const whole = item.launches.at(-1) === 0 ? answerSoFar(item) : item;
  const { low, high, goesOn, disturbed, slowdown, ...rest } = whole;
  const next = { ...rest, ...outcome };
  return { ...next, ...(outcome.status === "ok" ? figuresOf(next) : NO_FIGURES) };
}
