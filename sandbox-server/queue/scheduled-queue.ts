import type { RunRequest } from "../../src/core/request";
import type { Result } from "../../src/core/result";
import type { Scheduler } from "./scheduler/scheduler";
import type { Caller } from "./scheduler/state";
import { RunLogs, type LoggedRun } from "./run-logs";
import type { QueueStatistics, RunQueue, Watch } from "./run-queue";
import type { QueueSettings } from "./settings";

/** What both queues do alike. They differ in where the scheduler's state is kept, and in who executes the runs. */
export abstract class ScheduledQueue implements RunQueue {
  protected readonly logs: RunLogs;
  /** A watcher that has left stays here until the next tick has noted it. */
  private readonly watchers = new Set<{ ticket: string; gone: AbortSignal }>();

  constructor(protected readonly settings: QueueSettings) {
    this.logs = new RunLogs(settings);
  }

  /** Edits the state, advances it and applies the effects, as one step. */
  protected abstract change<T>(edit: (scheduler: Scheduler) => T): Promise<T>;
  protected abstract find(ticket: string): Promise<LoggedRun | undefined>;
  abstract close(): Promise<void>;

  submit(request: RunRequest, caller: Caller = { address: "local" }): Promise<string> {
    return this.change((scheduler) => scheduler.submit(request, caller));
  }

  submitNext(request: RunRequest, caller: Caller, roomId: string): Promise<{ id: string; watchId: string }> {
    return this.change((scheduler) => scheduler.submitNext(request, caller, roomId));
  }

  async watch(ticket: string, lastEventId: number, signal: AbortSignal): Promise<Watch | undefined> {
    const run = await this.find(ticket);
    if (!run) return undefined;
    const end = run.log.endFor(ticket);
    if (!end) this.watchers.add({ ticket, gone: signal });
    return {
      events: run.log.read(ticket, lastEventId, signal),
      exhausted: lastEventId === end?.id,
      forgotten: run.forgetting.signal,
    };
  }

  async resultOf(ticket: string): Promise<Result | "running" | undefined> {
    const run = await this.find(ticket);
    return run && (run.log.resultFor(ticket) ?? "running");
  }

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
