import { EventEmitter, once } from "node:events";
import type { RunEvent } from "../../src/core/events";
import type { LoggedEvent } from "./run-queue";

/** The events of one run, for any number of readers who each go at their own pace. */
export class EventLog {
  private readonly entries: Buffer[] = [];
  private readonly changes = new EventEmitter().setMaxListeners(0);
  bytes = 0;
  ended = false;

  get lastId(): number {
    return this.entries.length;
  }

  /** Nothing follows `done`. */
  append(event: RunEvent): void {
    if (this.ended) return;
    const json = Buffer.from(JSON.stringify(event));
    this.entries.push(json);
    this.bytes += json.length;
    this.ended = event.type === "done";
    this.changes.emit("append");
  }

  /** Rejects if `signal` aborts while it waits for the next event. */
  async *read(lastEventId: number, signal: AbortSignal): AsyncGenerator<LoggedEvent> {
    // An id from the future must not make its reader miss `done`.
    let id = Math.min(lastEventId, this.lastId);
    while (id < this.lastId || !this.ended) {
      const json = this.entries[id];
      if (json) yield { id: ++id, json };
      else await once(this.changes, "append", { signal });
    }
  }
}
