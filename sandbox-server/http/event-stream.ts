import type { FastifyReply } from "fastify";
import { once } from "node:events";
import type { OutgoingHttpHeaders, ServerResponse } from "node:http";
import { log } from "../log";
import type { Watch } from "../queue/run-queue";

/** Well below the minute after which proxies commonly drop a silent connection. */
const KEEP_ALIVE_MS = 10_000;

const CHUNK_LENGTH = 16 * 1024;

/** Joins the events that arrive together into one write, since a class of watchers shares a process with the runner. */
class EventWriter {
  private unsent = "";

  constructor(private readonly response: ServerResponse) {}

  write(id: number, json: Buffer): void {
    if (!this.unsent) process.nextTick(() => this.flush());
    this.unsent += `id: ${id}\ndata: `;
    if (json.length < CHUNK_LENGTH) {
      this.unsent += `${json.toString()}\n\n`;
      if (this.unsent.length >= CHUNK_LENGTH) this.flush();
      return;
    }
    // A large event is not copied for each watcher.
    this.flush();
    this.response.write(json);
    this.response.write("\n\n");
  }

  flush(): void {
    if (this.unsent) this.response.write(this.unsent);
    this.unsent = "";
  }
}

/** Sends a run or a room as server-sent events, no faster than the client reads them. */
export async function sendEvents(
  reply: FastifyReply,
  watch: Omit<Watch, "exhausted">,
  closed: AbortSignal,
): Promise<void> {
  const response = reply.hijack().raw;
  response.writeHead(200, {
    ...(reply.getHeaders() as OutgoingHttpHeaders),
    "content-type": "text/event-stream; charset=utf-8",
    "cache-control": "no-store, no-transform",
    "x-accel-buffering": "no",
  });
  response.flushHeaders();

  const keepAlive = setInterval(
    () => response.writableNeedDrain || response.write(": alive\n\n"),
    KEEP_ALIVE_MS,
  );
  const hangUp = () => response.destroy();
  watch.forgotten.addEventListener("abort", hangUp, { signal: closed });
  const writer = new EventWriter(response);
  try {
    for await (const { id, json } of watch.events) {
      closed.throwIfAborted();
      writer.write(id, json);
      if (response.writableNeedDrain) await once(response, "drain", { signal: closed });
    }
    writer.flush();
    response.end();
  } catch (error) {
    if (!closed.aborted) log.error({ err: error }, "a stream failed");
    hangUp();
  } finally {
    clearInterval(keepAlive);
  }
}
