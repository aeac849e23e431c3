import { EventEmitter, once, setMaxListeners } from "node:events";
import type { EventOf, RunEvent } from "../../src/core/events";
import { endResult } from "../../src/core/reducer";
import type { Result } from "../../src/core/result";
import { Replay } from "./replay";
import type { QueueSettings } from "./settings";

/** An event as it travels. Ids count from 1, and all watchers share the one copy of its JSON. */
export interface LoggedEvent {
  id: number;
  json: Buffer;
}

export interface Entry {
  json: Buffer;
  isDone: boolean;
  /** The one ticket whose stream this `done` ends. */
  only?: string;
}

export function entryOf(event: RunEvent, only?: string): Entry {
  return { json: Buffer.from(JSON.stringify(event)), isDone: event.type === "done", only };
}

const resultIn = (done: Buffer): Result => (JSON.parse(done.toString()) as EventOf<"done">).result;

/** A stream's `done`. */
interface End extends LoggedEvent {
  /** For one who left a shared run: its answer at that time. Those who left at the same answer hold one copy. */
  answer?: Promise<Result>;
}

async function jsonOf({ json, answer }: End): Promise<Buffer> {
  if (!answer) return json;
  const { status, fault, message } = resultIn(json);
  return entryOf({ type: "done", result: endResult(await answer, { status, fault, message }) }).json;
}

/** The events of one run, for any number of readers who each go at their own pace. */
export class RunLog {
  readonly tickets: string[] = [];
  readonly forgetting = new AbortController();
  private readonly events: Buffer[] = [];
  private readonly changes = new EventEmitter().setMaxListeners(0);
  private readonly earlyEnds = new Map<string, End>();
  private readonly replay = new Replay();
  private end?: LoggedEvent;
  bytes = 0;

  constructor(readonly id: string) {
    setMaxListeners(0, this.forgetting.signal);
  }

  get ended(): boolean {
    return this.end !== undefined;
  }

  /** Nothing follows the run's `done`. */
  append({ json, isDone, only }: Entry): void {
    if (this.end) return;
    const id = this.events.length + 1;
    if (only) this.earlyEnds.set(only, { id, json, answer: this.replay.lastAnswer(this.events) });
    else if (isDone) this.end = { id, json };
    else this.events.push(json);
    this.bytes += json.length;
    this.changes.emit("append");
  }

  /** The id of the `done` of this ticket's stream, once it has one. */
  endIdFor(ticket: string): number | undefined {
    return this.endFor(ticket)?.id;
  }

  async resultFor(ticket: string): Promise<Result | undefined> {
    const end = this.endFor(ticket);
    return end && resultIn(await jsonOf(end));
  }

  /** Rejects if `signal` aborts while it waits for the next event. */
  async *read(ticket: string, lastEventId: number, signal: AbortSignal): AsyncGenerator<LoggedEvent> {
    for (let id = lastEventId + 1; ;) {
      const [end, json] = [this.endFor(ticket), this.events[id - 1]];
      // An id from the future must not make its reader miss `done`.
      if (end && id >= end.id) return yield { id: end.id, json: await jsonOf(end) };
      if (json) yield { id: id++, json };
      else await once(this.changes, "append", { signal });
    }
  }

  private endFor(ticket: string): End | undefined {
    return this.earlyEnds.get(ticket) ?? this.end;
  }
}

/** What a run and a ticket cost beside the events, so that a flood of tiny runs is bounded too. */
export const BOOKKEEPING_BYTES = 4096;
const TICKET_BYTES = 256;

/** The events that this process holds. An ended run stays for a while; when they outgrow their limit, the oldest go early. */
export class RunLogs {
  private readonly runs = new Map<string, RunLog>();
  private readonly byTicket = new Map<string, RunLog>();
  private readonly ended = new Map<RunLog, { bytes: number; expiry: NodeJS.Timeout }>();
  private endedBytes = 0;

  constructor(private readonly settings: Pick<QueueSettings, "keepMs" | "keepBytes">) {}

  get(id: string): RunLog | undefined {
    return this.runs.get(id);
  }

  withTicket(ticket: string): RunLog | undefined {
    return this.byTicket.get(ticket);
  }

  /** A run's first ticket opens its log. */
  issue(id: string, ticket: string): RunLog {
    const run = this.runs.get(id) ?? new RunLog(id);
    run.tickets.push(ticket);
    this.runs.set(id, run);
    this.byTicket.set(ticket, run);
    return run;
  }

  retire(id: string, keepMs = this.settings.keepMs): void {
    const run = this.runs.get(id);
    if (!run || this.ended.has(run)) return;
    const bytes = run.bytes + BOOKKEEPING_BYTES + run.tickets.length * TICKET_BYTES;
    this.ended.set(run, { bytes, expiry: setTimeout(() => this.forget(run), keepMs).unref() });
    this.endedBytes += bytes;
    for (const oldest of this.ended.keys()) {
      if (this.endedBytes <= this.settings.keepBytes || oldest === run) break;
      this.forget(oldest);
    }
  }

  /** The run's present tickets keep their log, and its next ticket opens a new one. */
  setAside(id: string): void {
    this.runs.delete(id);
  }

  forgetAll(): void {
    for (const run of this.byTicket.values()) this.forget(run);
  }

  private forget(run: RunLog): void {
    const { bytes = 0, expiry } = this.ended.get(run) ?? {};
    clearTimeout(expiry);
    this.endedBytes -= bytes;
    this.ended.delete(run);
    if (this.runs.get(run.id) === run) this.runs.delete(run.id);
    for (const ticket of run.tickets) this.byTicket.delete(ticket);
    run.forgetting.abort();
  }
}
