import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { Agent, request, type IncomingMessage, type OutgoingHttpHeaders } from "node:http";
import { json } from "node:stream/consumers";
import { finished } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";

/** What all clients share. */
export interface Hall {
  url: string;
  key: string;
  /** Aborts when the hall has taken too long. */
  signal: AbortSignal;
  /** How often the server gave each refusal. */
  refusals: Map<string, number>;
}

/** One browser: six connections, a name, and patience for as long as Retry-After asks. It retries nothing else. */
export class Client {
  readonly browser = randomUUID();
  refused = 0;
  private readonly agent = new Agent({ keepAlive: true, maxSockets: 6 });

  constructor(private readonly hall: Hall) {}

  async get(route: string): Promise<void> {
    await finished((await this.send(route, { "accept-encoding": "gzip" })).resume());
  }

  async post<Answer>(route: string, body: object): Promise<Answer> {
    const headers = { "content-type": "application/json", authorization: `Bearer ${this.hall.key}` };
    const text = JSON.stringify({ ...body, browser: this.browser });
    return (await json(await this.send(route, headers, text))) as Answer;
  }

  /** Parses only the events of these types, since one process plays the whole hall. */
  async follow<Event>(
    route: string,
    types: string[],
    heard: (event: Event) => void,
    hostKey?: string,
  ): Promise<IncomingMessage> {
    const stream = await this.send(route, hostKey ? { authorization: `Bearer ${hostKey}` } : {});
    const wanted = new RegExp(`^data: (\\{"type":"(?:${types.join("|")})".*)$`, "gm");
    let partial = "";
    stream.setEncoding("utf8").on("data", (text: string) => {
      const end = text.lastIndexOf("\n") + 1;
      if (end === 0) return void (partial += text);
      for (const [, data = ""] of (partial + text.slice(0, end)).matchAll(wanted)) heard(JSON.parse(data));
      partial = text.slice(end);
    });
    return stream.on("error", () => {});
  }

  close(): void {
    this.agent.destroy();
  }

  private async send(route: string, headers: OutgoingHttpHeaders, body?: string): Promise<IncomingMessage> {
    const { url, signal, refusals } = this.hall;
    for (;;) {
      const sent = request(url + route, { agent: this.agent, method: body ? "POST" : "GET", headers });
      const [response] = (await once(sent.on("error", () => {}).end(body), "response")) as [IncomingMessage];
      const { statusCode = 0 } = response;
      if (statusCode < 300) return response;
      const { message } = (await json(response)) as { message: string };
      const seconds = Number(response.headers["retry-after"]);
      if (!seconds) throw new Error(`${statusCode}: ${message}`);
      this.refused++;
      refusals.set(message, (refusals.get(message) ?? 0) + 1);
      await sleep(seconds * 1000, undefined, { signal });
    }
  }
}
