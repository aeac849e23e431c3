import { randomUUID } from "node:crypto";
import { Agent } from "node:http";
import { createParser } from "eventsource-parser";
import fetch, { type RequestInit, type Response } from "node-fetch";
import type { Chance } from "./chance";
import type { Ledger } from "./ledger";
import { until } from "./until";

/** A page gives up on a silent connection after this long. */
const SILENCE_MILLISECONDS = 20_000;

/** No connection stays open, so that a server at rest holds none. */
const agent = new Agent({ keepAlive: false });

export interface Answer<Body> {
  status: number;
  body: Body & { message?: string };
}

export interface Streamed<Event> {
  id?: string;
  event: Event;
}

/** Sends each request to any of the servers, as a load balancer would. */
export class Client {
  constructor(
    private readonly urls: string[],
    readonly chance: Chance,
    readonly ledger: Ledger,
  ) {}

  /** Undefined if no answer came, or one that says to try again. */
  async askOnce<Body>(
    method: string,
    route: string,
    body?: object,
    milliseconds = SILENCE_MILLISECONDS,
  ): Promise<Answer<Body> | undefined> {
    const content = body && {
      headers: { "content-type": "application/json" },
      // The soak does in a minute what a browser may do in an hour.
      body: JSON.stringify({ browser: randomUUID(), ...body }),
    };
    const response = await this.send(route, {
      method,
      ...content,
      signal: AbortSignal.timeout(milliseconds),
    });
    const text = await response?.text().catch(() => undefined);
    if (!response || text === undefined) return undefined;
    this.ledger.expect(response.status !== 500, `${method} ${route} was answered with 500.`);
    return { status: response.status, body: JSON.parse(text || "{}") as Answer<Body>["body"] };
  }

  ask<Body>(method: string, route: string, body?: object): Promise<Answer<Body>> {
    return until(`an answer to ${method} ${route}`, () => this.askOnce<Body>(method, route, body));
  }

  /** Throws at any other status. */
  async require<Body>(status: number, method: string, route: string, body?: object): Promise<Body> {
    const answer = await this.ask<Body>(method, route, body);
    if (answer.status === status) return answer.body;
    throw new Error(`${method} ${route} was answered with ${answer.status}: ${answer.body.message}`);
  }

  /**
   * Reads one connection, until `onEvent` gives true or the server ends it, and gives its status.
   * Undefined if it broke or fell silent.
   */
  async stream<Event>(
    route: string,
    lastEventId: string | undefined,
    signal: AbortSignal,
    onEvent: (streamed: Streamed<Event>) => boolean | void,
  ): Promise<number | undefined> {
    const leaving = new AbortController();
    const silence = setTimeout(() => leaving.abort(), SILENCE_MILLISECONDS);
    let hasEnough = false;
    const parser = createParser({
      onEvent: ({ id, data }) => void (hasEnough ||= !!onEvent({ id, event: JSON.parse(data) as Event })),
    });
    try {
      const headers: Record<string, string> = lastEventId ? { "last-event-id": lastEventId } : {};
      const response = await this.send(route, { headers, signal: AbortSignal.any([signal, leaving.signal]) });
      for await (const text of response?.body?.setEncoding("utf8") ?? []) {
        silence.refresh();
        parser.feed(text as string);
        if (hasEnough) break;
      }
      return response?.status;
    } catch {
      return undefined;
    } finally {
      clearTimeout(silence);
      leaving.abort();
    }
  }

  private async send(route: string, init: RequestInit): Promise<Response | undefined> {
    const response = await fetch(this.chance.among(this.urls) + route, { ...init, agent }).catch(
      () => undefined,
    );
    if (response?.status !== 429 && response?.status !== 503) return response;
    response.body?.on("error", () => {}).resume();
    return undefined;
  }
}
