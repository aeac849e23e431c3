import type { RunRequest } from "../../src/core/request";
import { executeAndLog, type Execute } from "./execute";
import { entryOf, type RunLog } from "./run-logs";
import { QueueUnavailable, RunQueue } from "./run-queue";
import { advance } from "./scheduler/advance";
import { Scheduler } from "./scheduler/scheduler";
import { initialState, type Effect } from "./scheduler/state";
import { defaultQueueSettings, type QueueSettings } from "./settings";

/** The queue in the server's own memory. It measures one run at a time, or one on each slot's cores. */
export class EmbeddedQueue extends RunQueue {
  private readonly state = initialState();
  private readonly requests = new Map<string, RunRequest>();
  private readonly underWay = new Map<string, { stopping: AbortController; ended: Promise<void> }>();
  private readonly ticker: NodeJS.Timeout;
  private closed = false;

  constructor(
    private readonly execute: Execute,
    settings: QueueSettings = defaultQueueSettings,
    slots?: number[][],
  ) {
    super(settings);
    const pinned = slots?.map((cores) => ({ id: `cores ${cores}`, place: { machine: "", cores } }));
    this.state.workers = pinned ?? [{ id: "all cores" }];
    this.ticker = setInterval(() => void this.noteWatchers(), settings.tickMs).unref();
  }

  async close(): Promise<void> {
    clearInterval(this.ticker);
    if (!this.closed) {
      const message = "The run was stopped because the server is shutting down.";
      this.changeNow((scheduler) => scheduler.state.runs.forEach((run) => scheduler.stop(run, message)));
    }
    this.closed = true;
    await Promise.all([...this.underWay.values()].map(({ ended }) => ended));
  }

  protected async change<T>(edit: (scheduler: Scheduler) => T): Promise<T> {
    if (this.closed) throw new QueueUnavailable("The server is shutting down.");
    return this.changeNow(edit);
  }

  protected async find(ticket: string): Promise<RunLog | undefined> {
    return this.logs.withTicket(ticket);
  }

  private changeNow<T>(edit: (scheduler: Scheduler) => T): T {
    const scheduler = new Scheduler(this.state, performance.now(), this.settings);
    const answer = edit(scheduler);
    advance(scheduler);
    for (const effect of scheduler.effects) this.apply(effect);
    return answer;
  }

  private apply(effect: Effect): void {
    switch (effect.type) {
      case "open":
        return void this.requests.set(effect.run, effect.request);
      case "issue":
        return void this.logs.issue(effect.run, effect.ticket);
      case "append":
        return this.logs.get(effect.run)?.append(entryOf(effect.event, effect.only));
      case "start":
        return this.start(effect.run);
      case "stop":
        return this.underWay.get(effect.run)?.stopping.abort();
      case "notify":
        // A slot reads the state itself.
        return;
      case "close":
        this.requests.delete(effect.run);
        this.underWay.delete(effect.run);
        return this.logs.retire(effect.run);
    }
  }

  private start(id: string): void {
    const stopping = new AbortController();
    const attempt = this.state.runs.find((run) => run.id === id)!.attempt!;
    const ended = executeAndLog(this.execute, this.requests.get(id)!, {
      signal: stopping.signal,
      othersWait: () => attempt.othersWait,
      send: (events) => events.forEach((event) => this.apply({ type: "append", run: id, event })),
    }).then((result) => this.changeNow((scheduler) => scheduler.end(scheduler.find(id)!, result)));
    this.underWay.set(id, { stopping, ended });
  }
}
