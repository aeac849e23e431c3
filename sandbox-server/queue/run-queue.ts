import type { RunRequest } from "../../src/core/request";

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
  /** Aborts when the queue forgets the run, so that a stalled watcher lets go of it too. */
  forgotten: AbortSignal;
}

/** All that HTTP knows of runs. Every method is asynchronous, so that a queue may live in another process. */
export interface RunQueue {
  /** Gives the caller's own unguessable id, or undefined when the queue is full. */
  submit(request: RunRequest): Promise<string | undefined>;
  /** Watches the events after `lastEventId` until `signal` aborts. Undefined for an unknown id. */
  watch(id: string, lastEventId: number, signal: AbortSignal): Promise<Watch | undefined>;
  /** Stops the run; its events can still be replayed. False for an unknown id. */
  detach(id: string): Promise<boolean>;
  /** Stops every run, and resolves once each has its `done`. */
  close(): Promise<void>;
}
