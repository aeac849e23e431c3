import { createEventSource, type EventSourceClient, type FetchLikeInit } from "eventsource-client";

/** The name and the `type` of the event that a server sends when it has had nothing else to send. */
export const KEEP_ALIVE = "alive";
/** Well below the minute after which proxies commonly drop a silent connection. */
export const KEEP_ALIVE_SECONDS = 10;
const SILENCE_SECONDS = 2 * KEEP_ALIVE_SECONDS;
/** The pause before a new attempt is random by this much, or a whole class would reconnect at once. */
const SPREAD_SECONDS = 2;
const LONGEST_PAUSE_SECONDS = 60;

/** As much of a `Response` as a stream needs. */
export type StreamAnswer = Pick<Response, "status" | "body"> & { headers: Pick<Headers, "get"> };

export interface StreamOptions {
  /** Ends the stream, and resolves. */
  signal: AbortSignal;
  /** Throwing ends the stream, and rejects with that error. */
  onData(data: string): void;
  /** `reason` is the server's own sentence, if it has refused the stream for now. */
  onConnection(isConnected: boolean, reason?: string): void;
  headers?: Record<string, string>;
  /** How long to go on reconnecting. Without it, until the signal aborts. */
  reconnectSeconds?: number;
  fetch?(url: string | URL, init?: FetchLikeInit): Promise<StreamAnswer>;
}

/** The server refused the stream for good, or could not be reached for too long. */
export class StreamLost extends Error {
  /** `reason` is the server's own sentence, if it gave one. `status` is that of a final refusal. */
  constructor(
    readonly reason?: string,
    readonly status?: number,
  ) {
    super(reason ?? "The connection was lost.");
  }
}

/** Follows server-sent events, and resumes after the last one whenever the connection drops or goes silent. */
export function followStream(url: string, options: StreamOptions): Promise<void> {
  const { signal, onData, onConnection, reconnectSeconds, fetch = globalThis.fetch } = options;
  if (signal.aborted) return Promise.resolve();
  let source: EventSourceClient | undefined;
  let reopening: ReturnType<typeof setTimeout> | undefined;
  let giveUp: typeof reopening;
  /** What the server said of the latest attempt. */
  let refusal: { reason?: string; retrySeconds?: number } = {};

  return new Promise((resolve, reject) => {
    function end(error?: unknown): void {
      source?.close();
      source = undefined;
      clearTimeout(reopening);
      clearTimeout(giveUp);
      if (error) reject(error);
      else resolve();
    }

    function after(seconds: number, action: () => void): void {
      clearTimeout(reopening);
      if (source) reopening = setTimeout(action, seconds * 1000);
    }

    function dropped(): void {
      if (!source) return;
      // Or the library would try again at a pace of its own.
      source.close();
      const pause = Math.min(refusal.retrySeconds || 1, LONGEST_PAUSE_SECONDS);
      after(pause + Math.random() * SPREAD_SECONDS, open);
      if (reconnectSeconds)
        giveUp ??= setTimeout(() => end(new StreamLost(refusal.reason)), reconnectSeconds * 1000);
      onConnection(false, refusal.reason);
    }

    const heard = (): void => after(SILENCE_SECONDS, dropped);

    /** The library would read any answer as a stream. A proxy's 502 passes, and a 404 does not. */
    async function connect(address: string | URL, init?: FetchLikeInit): Promise<Response> {
      refusal = {};
      const { status, headers, body } = await fetch(address, init);
      // Any bytes end a silence, since one large event may take longer than that on a slow connection.
      const answer = new Response(body?.pipeThrough(onEachChunk(heard)));
      if (status === 200 && headers.get("content-type")?.startsWith("text/event-stream")) {
        clearTimeout(giveUp);
        giveUp = undefined;
        onConnection(true);
        return answer;
      }
      const said = (await answer.json().catch(() => undefined)) as { message?: unknown } | undefined;
      refusal = {
        reason: typeof said?.message === "string" ? said.message : undefined,
        retrySeconds: Number(headers.get("retry-after")),
      };
      const isPassing = status === 429 || status >= 500;
      if (!isPassing) end(new StreamLost(refusal.reason, status));
      throw new Error(`Status ${status}`);
    }

    function open(): void {
      source = createEventSource({
        url,
        fetch: connect,
        headers: options.headers,
        initialLastEventId: source?.lastEventId,
        onScheduleReconnect: dropped,
        onMessage({ event, data }) {
          try {
            // One chunk may hold events after the one that ended the stream.
            if (source && event !== KEEP_ALIVE) onData(data);
          } catch (error) {
            end(error);
          }
        },
      });
      heard();
    }

    open();
    signal.addEventListener("abort", () => end(), { once: true });
  });
}

function onEachChunk(listener: () => void): TransformStream<Uint8Array, Uint8Array> {
  return new TransformStream({
    transform(chunk, stream) {
      listener();
      stream.enqueue(chunk);
    },
  });
}
