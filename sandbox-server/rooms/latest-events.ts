import { EventEmitter, once } from "node:events";
import type { RoomEvent } from "../../src/core/rooms/room";
import type { LoggedEvent } from "../queue/run-logs";

/** The latest event of each type. A slow screen skips what has been replaced, so it holds no backlog. */
export class LatestEvents {
  private readonly latest = new Map<RoomEvent["type"], Buffer>();
  private readonly changes = new EventEmitter().setMaxListeners(0);

  post(event: RoomEvent): void {
    const json = Buffer.from(JSON.stringify(event));
    if (this.latest.get(event.type)?.equals(json)) return;
    this.latest.set(event.type, json);
    this.changes.emit("post");
  }

  /** Starts with the latest of each type, and ends after `closed`. Rejects if `signal` aborts. */
  async *read(signal: AbortSignal): AsyncGenerator<LoggedEvent> {
    const sent = new Map<RoomEvent["type"], Buffer>();
    for (let id = 1; !sent.has("closed");) {
      const news = [...this.latest].find(([type, json]) => sent.get(type) !== json);
      if (news) {
        sent.set(...news);
        yield { id: id++, json: news[1] };
      } else {
        await once(this.changes, "post", { signal });
      }
    }
  }
}
