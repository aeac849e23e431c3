import type { RunRequest } from "../../src/core/request";
import type { Result } from "../../src/core/result";
import { RunLogs, type LoggedEvent, type RunLog } from "./run-logs";
import type { Scheduler } from "./scheduler/scheduler";
import type { Caller, Totals } from "./scheduler/state";
import type { QueueSettings } from "./settings";

export interface Watch {
  /** Ends after `done`. Events are pulled, so a slow watcher holds a position and no backlog. */
  events: AsyncIterable<LoggedEvent>;
  /** The run has ended, and this watcher has seen all of it. */
  exhausted: boolean;
  /** Aborts when the queue lets go of the run, so that a stalled watcher does too. */
  forgotten: AbortSignal;
}

export interface QueueStatistics extends Totals {
  waiting: number;
  running: number;
  workers: number;
}

export class QueueUnavailable extends Error {}

/**
 * All that HTTP knows of runs. Its two kinds differ in where the scheduler's state is kept, and in who executes
 * the runs. Any method may reject with `QueueUnavailable`.
 */
export abstract class RunQueue {
  protected readonly logs: RunLogs;
  /** A watcher that has left stays here until the next tick has noted it. */
  private readonly watchers = new Set<{ ticket: string; gone: AbortSignal }>();

  constructor(protected readonly settings: QueueSettings) {
    this.logs = new RunLogs(settings);
  }

  /** Edits the state, advances it and applies the effects, as one step. */
  protected abstract change<T>(edit: (scheduler: Scheduler) => T): Promise<T>;
  protected abstract find(ticket: string): Promise<RunLog | undefined>;
  /** Stops the runs that cannot outlive this process, and resolves once each has its `done`. */
  abstract close(): Promise<void>;

  /** Gives the caller's own unguessable ticket, though the run may be shared. Rejects with `QueueFull`. */
  submit(request: RunRequest, caller: Caller = { address: "local" }): Promise<string> {
    return this.change((scheduler) => scheduler.submit(request, caller));
  }

  /**
   * For an instructor's reveal: it is never shared, it ends its room's last, and a short one goes before all that wait.
   * Only `id` can stop it or keep it from lapsing, so `watchId` is safe to give to a class. Rejects with `QueueFull`.
   */
  submitNext(request: RunRequest, caller: Caller, roomId: string): Promise<{ id: string; watchId: string }> {
    return this.change((scheduler) => scheduler.submitNext(request, caller, roomId));
  }

  /** Watches the events after `lastEventId` until `signal` aborts. Undefined for an unknown ticket. */
  async watch(ticket: string, lastEventId: number, signal: AbortSignal): Promise<Watch | undefined> {
    const run = await this.find(ticket);
    if (!run) return undefined;
    const endId = run.endIdFor(ticket);
    if (endId === undefined) this.watchers.add({ ticket, gone: signal });
    return {
      events: run.read(ticket, lastEventId, signal),
      exhausted: lastEventId === endId,
      forgotten: run.forgetting.signal,
    };
  }

  /** Undefined for an unknown ticket. */
  async resultOf(ticket: string): Promise<Result | "running" | undefined> {
    const run = await this.find(ticket);
    return run && ((await run.resultFor(ticket)) ?? "running");
  }

  /** Ends this ticket's stream, and stops the run if no other holds it. False for an unknown ticket. */
  async detach(ticket: string): Promise<boolean> {
    const run = await this.find(ticket);
    if (!run || run.id === ticket) return false;
    await this.change((scheduler) => scheduler.detach(ticket, "The run was stopped."));
    return true;
  }

  statistics(): Promise<QueueStatistics> {
    return this.change(({ state: { runs, workers, totals } }) => {
      const running = runs.filter(({ attempt }) => attempt).length;
      return { ...totals, running, waiting: runs.length - running, workers: workers.length };
    });
  }

  /** Keeps the tickets that are watched through this process from lapsing. */
  protected noteWatchers(): Promise<void> {
    const tickets = new Set([...this.watchers].map(({ ticket }) => ticket));
    for (const watcher of this.watchers) if (watcher.gone.aborted) this.watchers.delete(watcher);
    return this.change((scheduler) => scheduler.noteWatched(tickets));
  }
}
