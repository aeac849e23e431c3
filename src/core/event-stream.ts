import { createEventSource, type EventSourceClient, type FetchLikeInit } from "eventsource-client";

/** The server sends a keep-alive every 10 s. */
const SILENCE_SECONDS = 25;

/** As much of a `Response` as a stream needs. */
export type StreamAnswer = Pick<Response, "status" | "body"> & { headers: Pick<Headers, "get"> };

export interface StreamOptions {
  /** Ends the stream, and resolves. */
  signal: AbortSignal;
  /** Throwing ends the stream, and rejects with that error. */
  onData(data: string): void;
  onConnection(isConnected: boolean): void;
  /** How long to go on reconnecting. Without it, until the signal aborts. */
  reconnectSeconds?: number;
  fetch?(url: string | URL, init?: FetchLikeInit): Promise<StreamAnswer>;
}

/** The server refused the stream for good, or could not be reached for too long. */
export class StreamLost extends Error {
  /** `reason` is the server's own sentence, if it gave one. */
  constructor(readonly reason?: string) {
    super(reason ?? "The connection was lost.");
  }
}

/** Follows server-sent events, and resumes after the last one whenever the connection drops or goes silent. */
export function followStream(url: string, options: StreamOptions): Promise<void> {
  const { signal, onData, onConnection, reconnectSeconds, fetch = globalThis.fetch } = options;
  if (signal.aborted) return Promise.resolve();
  let source: EventSourceClient | undefined;
  let silence: ReturnType<typeof setTimeout> | undefined;
  let giveUp: typeof silence;

  return new Promise((resolve, reject) => {
    function end(error?: unknown): void {
      source?.close();
      source = undefined;
      clearTimeout(silence);
      clearTimeout(giveUp);
      if (error) reject(error);
      else resolve();
    }

    function dropped(): void {
      if (!source) return;
      if (reconnectSeconds) giveUp ??= setTimeout(() => end(new StreamLost()), reconnectSeconds * 1000);
      onConnection(false);
    }

    function heard(): void {
      clearTimeout(silence);
      if (!source) return;
      silence = setTimeout(() => {
        open();
        dropped();
      }, SILENCE_SECONDS * 1000);
    }

    /** The library would read any answer as a stream. A proxy's 502 passes, and a 404 does not. */
    async function connect(address: string | URL, init?: FetchLikeInit): Promise<Response> {
      const { status, headers, body } = await fetch(address, init);
      // Any bytes end a silence, since one large event may take longer than that on a slow connection.
      const answer = new Response(body?.pipeThrough(onEachChunk(heard)));
      if (status === 200 && headers.get("content-type")?.startsWith("text/event-stream")) {
        clearTimeout(giveUp);
        giveUp = undefined;
        onConnection(true);
        return answer;
      }
      const refusal = (await answer.json().catch(() => undefined)) as { message?: unknown } | undefined;
      const isPassing = status === 429 || status >= 500;
      if (!isPassing) end(new StreamLost(typeof refusal?.message === "string" ? refusal.message : undefined));
      throw new Error(`Status ${status}`);
    }

    function open(): void {
      source?.close();
      source = createEventSource({
        url,
        fetch: connect,
        initialLastEventId: source?.lastEventId,
        onScheduleReconnect: dropped,
        onMessage({ data }) {
          try {
            // One chunk may hold events after the one that ended the stream.
            if (source) onData(data);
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
