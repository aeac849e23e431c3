import type { Preset } from "../../../src/core/presets";
import { canTake, runOn, type SchedulerState, type Run } from "./state";

/** What is assumed until this queue has seen a run of the preset. */
const FIRST_GUESS_SECONDS: Record<Preset, number> = { smoke: 1, quick: 4, thorough: 30, "as-written": 120 };
/** The weight of the latest run in a preset's usual length. */
const LEARNING_RATE = 0.3;

export function learn({ usualSeconds }: SchedulerState, preset: Preset, seconds: number): void {
  const usual = usualSeconds[preset] ?? seconds;
  usualSeconds[preset] = usual + (seconds - usual) * LEARNING_RATE;
}

/** The seconds until each of these runs starts, in this order. Undefined for one that no worker can take. */
export function forecast(state: SchedulerState, order: Run[], now: number): (number | undefined)[] {
  const lengthOf = ({ preset }: Run): number => state.usualSeconds[preset] ?? FIRST_GUESS_SECONDS[preset];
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
