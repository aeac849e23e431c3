import type { RunEvent } from "../../src/core/events";
import type { RunRequest } from "../../src/core/request";
import type { Result } from "../../src/core/result";
import type { Caller, Totals } from "./scheduler/state";

/** An event as it travels. Ids count from 1, and all watchers share the one copy of its JSON. */
export interface LoggedEvent {
  id: number;
  json: Buffer;
}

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

/** All that HTTP knows of runs. Any method may reject with `QueueUnavailable`. */
export interface RunQueue {
  /** Gives the caller's own unguessable id, though the run may be shared. Rejects with `QueueFull`. */
  submit(request: RunRequest, caller?: Caller): Promise<string>;
  /**
   * For an instructor's reveal: it is never shared, it ends its room's last, and a short one goes before all that wait.
   * Only `id` can stop it or keep it from lapsing, so `watchId` is safe to give to a class. Rejects with `QueueFull`.
   */
  submitNext(request: RunRequest, caller: Caller, roomId: string): Promise<{ id: string; watchId: string }>;
  /** Watches the events after `lastEventId` until `signal` aborts. Undefined for an unknown id. */
  watch(id: string, lastEventId: number, signal: AbortSignal): Promise<Watch | undefined>;
  /** Undefined for an unknown id. */
  resultOf(id: string): Promise<Result | "running" | undefined>;
  /** Ends this id's stream, and stops the run if no other id holds it. False for an unknown id. */
  detach(id: string): Promise<boolean>;
  statistics(): Promise<QueueStatistics>;
  /** Stops the runs that cannot outlive this process, and resolves once each has its `done`. */
  close(): Promise<void>;
}

/** What a queue calls to execute a run. */
export type Execute = (
  request: RunRequest,
  options: { signal: AbortSignal; emit(event: RunEvent): void; onFault(error: unknown): void },
) => Promise<Result>;

export class QueueFull extends Error {}

export class QueueUnavailable extends Error {}
