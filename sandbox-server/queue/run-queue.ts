import type { RunRequest } from "../../src/core/request";
import type { Result } from "../../src/core/result";
import { coalesce } from "./coalesce";
import { RunLogs, type LoggedEvent, type RunLog } from "./run-logs";
import { cancelled, detach } from "./scheduler/endings";
import { announce, FRONT, type Ledger } from "./scheduler/positions";
import { submit, submitNext, type Accepted } from "./scheduler/scheduler";
import { countWaiting, type Caller, type Timer, type Totals } from "./scheduler/state";
import { summaryOf } from "./scheduler/summary";
import { fire, noteWatched } from "./scheduler/timers";
import type { QueueSettings } from "./settings";
import { StallLog, stallOn, untilNextTick } from "./stall";
import { Watchers } from "./watchers";

/** How many runs behind the front are told their position at each tick. */
const TOLD_PER_TICK = 50;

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

/**
 * All that HTTP knows of runs. Its two kinds differ in where the scheduler's state is kept, and in who executes
 * the runs. Any method may reject with `QueueUnavailable`.
 */
export abstract class RunQueue {
  protected readonly logs: RunLogs;
  protected abstract readonly ledger: Ledger;
  private readonly watchers: Watchers;
  private readonly stalls = new StallLog();
  /** The score of the last run behind the front that was told its position. */
  private toldUpTo = 0;
  /** The front hears of a start or a Stop at once. The rest hear at a tick. */
  protected readonly tellFront = coalesce(() => announce(this.ledger, 0, FRONT).catch(untilNextTick));

  constructor(protected readonly settings: QueueSettings) {
    this.logs = new RunLogs(settings);
    this.watchers = new Watchers(settings.lapseMs / 3);
  }

  protected abstract find(ticket: string): Promise<RunLog | undefined>;
  /** Moves the queue's clock on, by `pauseMs` at most, and gives the timers that are then due. */
  protected abstract advanceClock(): Promise<Timer[]>;
  /** Stops the runs that cannot outlive this process, and resolves once each has its `done`. */
  abstract close(): Promise<void>;

  /** Why the queue makes no progress, as of the last tick. Anyone may read it. */
  get stall(): string | undefined {
    return this.stalls.sentence;
  }

  /** Gives the caller's own unguessable ticket, though the run may be shared. Rejects with `QueueFull`. */
  async submit(request: RunRequest, caller: Caller = { address: "local" }): Promise<string> {
    const summary = summaryOf(request);
    const accepted = await this.ledger.change((change) => submit(change, summary, caller));
    await this.welcome(accepted);
    return accepted.ticket;
  }

  /**
   * For an instructor's reveal: it is never shared, it ends its room's last, and a short one goes before all that wait.
   * Only `id` can stop it or keep it from lapsing, so `watchId` is safe to give to a class. Rejects with `QueueFull`.
   */
  async submitNext(
    request: RunRequest,
    caller: Caller,
    roomId: string,
  ): Promise<{ id: string; watchId: string }> {
    const summary = summaryOf({ ...request, own: true });
    const accepted = await this.ledger.change((change) => submitNext(change, summary, caller, roomId));
    await this.welcome(accepted);
    return { id: accepted.ticket, watchId: accepted.run };
  }

  /** Watches the events after `lastEventId` until `signal` aborts. Undefined for an unknown ticket. */
  async watch(ticket: string, lastEventId: number, signal: AbortSignal): Promise<Watch | undefined> {
    const run = await this.find(ticket);
    if (!run) return undefined;
    const endId = run.endIdFor(ticket);
    if (endId === undefined) {
      this.watchers.add(ticket, run, signal);
      // At once, since this process may be lost before its next tick, which must not count against the reader.
      this.ledger.change((change) => noteWatched(change, ticket, true)).catch(untilNextTick);
    }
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
    await this.ledger.change((change) => detach(change, ticket, cancelled("The run was stopped.")));
    await this.tellFront();
    return true;
  }

  statistics(): Promise<QueueStatistics> {
    return this.ledger.change(({ board }) => ({
      ...structuredClone(board.totals),
      running: board.workers.filter(({ busy }) => busy).length,
      waiting: countWaiting(board),
      workers: board.workers.length,
    }));
  }

  /** It never rejects, since a run that was accepted must not be answered with an error. */
  private async welcome({ run, lane }: Accepted): Promise<void> {
    if (lane) await announce(this.ledger, { run, lane }, 1).catch(untilNextTick);
  }

  /** Watchers are noted first, so a process never lets a ticket lapse that is watched through it. */
  protected tick(): Promise<void> {
    const { ledger } = this;
    return this.stalls.check(async () => {
      await this.watchers.report((news) =>
        ledger.change((change) => news.forEach((each) => noteWatched(change, ...each))),
      );
      const due = await this.advanceClock();
      const stall = await ledger.change((change) => {
        const found = stallOn(change, due);
        for (const timer of due) fire(change, timer);
        return found;
      });
      await this.tellPositions();
      return stall;
    });
  }

  /** The front, and the next part of the rest, so that a tick costs the same however many wait. */
  private async tellPositions(): Promise<void> {
    const lastInFront = (await announce(this.ledger, 0, FRONT))[FRONT - 1];
    if (!lastInFront) return;
    const rest = await announce(this.ledger, Math.max(lastInFront.score, this.toldUpTo), TOLD_PER_TICK);
    this.toldUpTo = rest[TOLD_PER_TICK - 1]?.score ?? 0;
  }
}
