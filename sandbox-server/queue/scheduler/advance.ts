import { runtimes } from "../../../src/core/runtimes";
import { serverFault, WORKER_LOST, type Scheduler } from "./scheduler";
import { forecast } from "./forecast";
import { canTake, runOn, type SchedulerState, type Run, type Worker } from "./state";
import { sendToBack, updateRotation, waitingOrder, type Turn } from "./turns";

/** Follows every change: clears out what has expired, starts what can start, and tells the rest where they stand. */
export function advance(scheduler: Scheduler): void {
  const { state, now, settings } = scheduler;
  for (const { id, seenAt = now } of state.workers)
    if (now - seenAt >= settings.leaseMs) dismiss(scheduler, id);
  for (const run of state.runs) takeBackIfUnclaimed(scheduler, run);
  for (const run of state.runs) giveUpIfImpossible(scheduler, run);
  lapse(scheduler);

  updateRotation(state);
  const waiting = waitingOrder(state, now, settings.giveWayMs).filter((turn) => !start(scheduler, turn));
  countNeighbours(state);
  noteWhoWaits(scheduler, waiting);
  announce(scheduler, waiting);
}

/** A run is never tried twice, so samples from two attempts cannot be mixed. */
export function dismiss(scheduler: Scheduler, worker: string): void {
  scheduler.state.workers = scheduler.state.workers.filter(({ id }) => id !== worker);
  scheduler.effects.push({ type: "dismiss", worker });
  const run = runOn(scheduler.state, worker);
  if (run?.attempt?.claimed) scheduler.end(run, serverFault(WORKER_LOST));
  else delete run?.attempt;
}

/** The process that gave it to a worker may have died before it could send the job. */
function takeBackIfUnclaimed({ now, settings }: Scheduler, run: Run): void {
  if (run.attempt?.claimed === false && now - run.attempt.startedAt >= settings.leaseMs) delete run.attempt;
}

function giveUpIfImpossible(scheduler: Scheduler, run: Run): void {
  const { state, now, settings } = scheduler;
  if (run.attempt || state.workers.some((worker) => canTake(worker, run))) run.possibleAt = now;
  if (now - run.possibleAt < settings.giveUpMs) return;
  const wanted = run.runtimes.map((id) => runtimes[id].label).join(" and ");
  scheduler.end(run, serverFault(`No worker that can run this on ${wanted} is connected. Try again later.`));
}

function lapse(scheduler: Scheduler): void {
  const { lapseMs } = scheduler.settings;
  const message = `The run was stopped because nobody watched it for ${lapseMs / 1000} seconds.`;
  const tickets = scheduler.state.runs.flatMap((run) => run.tickets);
  for (const { id, seenAt } of tickets) if (scheduler.now - seenAt >= lapseMs) scheduler.detach(id, message);
}

function start(scheduler: Scheduler, { run, caller }: Turn): boolean {
  const { state, now } = scheduler;
  const worker = state.workers.find(
    (each) => !each.isLeaving && !runOn(state, each.id) && canTake(each, run),
  );
  if (!worker) return false;
  const isSlot = worker.seenAt === undefined;
  run.attempt = { worker: worker.id, caller, startedAt: now, claimed: isSlot, othersWait: false };
  sendToBack(state, caller);
  state.lastWasReveal = run.goesNext;
  state.totals.started++;
  state.totals.waitedSeconds += (now - run.submittedAt) / 1000;
  scheduler.effects.push({ type: "start", run: run.id, worker: worker.id });
  return true;
}

function countNeighbours(state: SchedulerState): void {
  const busy = state.workers.filter(({ id }) => runOn(state, id));
  for (const { id, place } of busy) {
    const attempt = runOn(state, id)?.attempt;
    if (!attempt || !place) continue;
    // Workers that have a core in common wait for each other.
    const isBeside = ({ place: other }: Worker): boolean =>
      other?.machine === place.machine && !other.cores.some((core) => place.cores.includes(core));
    attempt.beside = Math.max(attempt.beside ?? 0, busy.filter(isBeside).length);
  }
}

function noteWhoWaits({ state, effects }: Scheduler, waiting: Turn[]): void {
  for (const worker of state.workers) {
    const run = runOn(state, worker.id);
    const othersWait = !worker.isLeaving && waiting.some((turn) => canTake(worker, turn.run));
    if (!run?.attempt || run.attempt.othersWait === othersWait) continue;
    run.attempt.othersWait = othersWait;
    effects.push({ type: "notify", run: run.id });
  }
}

function announce(scheduler: Scheduler, turns: Turn[]): void {
  const waiting = turns.map(({ run }) => run);
  const waits = forecast(scheduler.state, waiting, scheduler.now);
  for (const [index, run] of waiting.entries()) {
    if (run.position === index + 1) continue;
    run.position = index + 1;
    scheduler.tell(run, { type: "queued", position: run.position, seconds: waits[index] });
  }
}
