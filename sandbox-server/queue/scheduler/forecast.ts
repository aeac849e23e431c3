import { mayGoOn } from "../../../src/core/going-on";
import type { Case, Result } from "../../../src/core/result";
import { canTake, runOn, type SchedulerState, type Run, type RunKind } from "./state";

/** What is assumed until this queue has seen a run of the kind. */
const FIRST_GUESS_SECONDS: Record<RunKind, number> = {
  smoke: 1,
  quick: 3,
  thorough: 10,
  "as-written": 120,
  "patient smoke": 1,
  "patient quick": 11,
  "patient thorough": 30,
  "patient as-written": 120,
};
/** The weight of the latest run in its kind's usual length. */
const LEARNING_RATE = 0.3;

const kindOf = ({ preset, patient }: Run): RunKind => (patient ? `patient ${preset}` : preset);

const wentOn = (item: Case): boolean => mayGoOn(item) && item.launches.length > item.schedule!.launches;

/** A run that went on because nobody waited says nothing of how long it would have kept others waiting. */
export function learn({ usualSeconds }: SchedulerState, run: Run, result: Result, seconds: number): void {
  if (result.status !== "ok" || (!run.patient && result.cases.some(wentOn))) return;
  const usual = usualSeconds[kindOf(run)] ?? seconds;
  usualSeconds[kindOf(run)] = usual + (seconds - usual) * LEARNING_RATE;
}

/** The seconds until each of these runs starts, in this order. Undefined for one that no worker can take. */
export function forecast(state: SchedulerState, order: Run[], now: number): (number | undefined)[] {
  const lengthOf = (run: Run): number => state.usualSeconds[kindOf(run)] ?? FIRST_GUESS_SECONDS[kindOf(run)];
  const workers = state.workers.map((worker) => {
    const run = runOn(state, worker.id);
    const left = run?.attempt ? lengthOf(run) - (now - run.attempt.startedAt) / 1000 : 0;
    return { worker, freeIn: Math.max(left, 0) };
  });
  return order.map((run) => {
    const [first] = workers.filter(({ worker }) => canTake(worker, run)).sort((a, b) => a.freeIn - b.freeIn);
    if (!first) return undefined;
    const wait = Math.max(1, Math.round(first.freeIn));
    first.freeIn += lengthOf(run);
    return wait;
  });
}
