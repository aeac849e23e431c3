import type { FastifyReply } from "fastify";
import { once } from "node:events";
import type { OutgoingHttpHeaders } from "node:http";
import { log } from "../log";
import type { Watch } from "../queue/run-queue";

/** Well below the minute after which proxies commonly drop a silent connection. */
const KEEP_ALIVE_MS = 10_000;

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
  try {
    for await (const { id, json } of watch.events) {
      response.write(`id: ${id}\ndata: `);
      response.write(json);
      if (!response.write("\n\n")) await once(response, "drain", { signal: closed });
    }
    response.end();
  } catch (error) {
    if (!closed.aborted) log.error({ err: error }, "a stream failed");
    hangUp();
  } finally {
    clearInterval(keepAlive);
  }
}
