import { createParser } from "eventsource-parser";
import { parseEvent, type RunEvent } from "../../src/core/events";
import type { RunRequest } from "../../src/core/request";
import type { Result } from "../../src/core/result";

export interface Received {
  id: number;
  event: RunEvent;
}

export function post(url: string, body: unknown, init: RequestInit = {}): Promise<Response> {
  const headers = { "content-type": "application/json", ...init.headers };
  return fetch(url, { method: "POST", body: JSON.stringify(body), ...init, headers });
}

/** Gives the address of the accepted run. */
export async function submit(server: string, request: RunRequest): Promise<string> {
  const response = await post(`${server}/api/runs`, request);
  const { id, message } = (await response.json()) as { id: string; message?: string };
  if (response.status !== 202) throw new Error(`The run was refused with ${response.status}: ${message}`);
  return `${server}/api/runs/${id}`;
}

/** Leaving the loop drops the connection. */
export async function* watch(run: string, lastEventId?: number): AsyncGenerator<Received> {
  const headers: HeadersInit = lastEventId === undefined ? {} : { "last-event-id": String(lastEventId) };
  const response = await fetch(`${run}/events`, { headers });
  if (response.status !== 200 || !response.body) throw new Error(`The stream answered ${response.status}.`);
  const received: Received[] = [];
  const parser = createParser({
    onEvent({ id, data }) {
      const event = parseEvent(data);
      if (event) received.push({ id: Number(id), event });
    },
  });
  for await (const text of response.body.pipeThrough(
    new TextDecoderStream(),
  ) as unknown as AsyncIterable<string>) {
    parser.feed(text);
    yield* received.splice(0);
  }
}

/** Reads up to the event that satisfies `last`, or to the stream's end. The connection stays open. */
export async function readUntil(
  stream: AsyncGenerator<Received>,
  last: (event: RunEvent) => boolean = () => false,
): Promise<Received[]> {
  const received: Received[] = [];
  for (let next = await stream.next(); !next.done; next = await stream.next()) {
    received.push(next.value);
    if (last(next.value.event)) break;
  }
  return received;
}

/** The result in a whole stream, which must have `done` last and exactly once. */
export function resultIn(received: Received[]): Result {
  const last = received.at(-1)?.event;
  const count = received.filter(({ event }) => event.type === "done").length;
  if (last?.type !== "done" || count !== 1)
    throw new Error(`The stream has ${count} done events and ends with ${last?.type}.`);
  return last.result;
}

export async function runOn(server: string, request: RunRequest): Promise<Result> {
  return resultIn(await readUntil(watch(await submit(server, request))));
}
