import { setMaxListeners } from "node:events";
import { EventLog } from "./event-log";
import type { QueueSettings } from "./settings";

/** What a run and a ticket cost beside the events, so that a flood of tiny runs is bounded too. */
export const BOOKKEEPING_BYTES = 4096;
const TICKET_BYTES = 256;

export interface LoggedRun {
  id: string;
  log: EventLog;
  tickets: string[];
  forgetting: AbortController;
}

/** The events that this process holds. An ended run stays for a while; when they outgrow their limit, the oldest go early. */
export class RunLogs {
  private readonly runs = new Map<string, LoggedRun>();
  private readonly byTicket = new Map<string, LoggedRun>();
  private readonly ended = new Map<LoggedRun, { bytes: number; expiry: NodeJS.Timeout }>();
  private endedBytes = 0;

  constructor(private readonly settings: Pick<QueueSettings, "keepMs" | "keepBytes">) {}

  get(id: string): LoggedRun | undefined {
    return this.runs.get(id);
  }

  withTicket(ticket: string): LoggedRun | undefined {
    return this.byTicket.get(ticket);
  }

  /** A run's first ticket opens its log. */
  issue(id: string, ticket: string): LoggedRun {
    const run = this.runs.get(id) ?? {
      id,
      log: new EventLog(),
      tickets: [],
      forgetting: new AbortController(),
    };
    setMaxListeners(0, run.forgetting.signal);
    run.tickets.push(ticket);
    this.runs.set(id, run);
    this.byTicket.set(ticket, run);
    return run;
  }

  retire(id: string, keepMs = this.settings.keepMs): void {
    const run = this.runs.get(id);
    if (!run || this.ended.has(run)) return;
    const bytes = run.log.bytes + BOOKKEEPING_BYTES + run.tickets.length * TICKET_BYTES;
    this.ended.set(run, { bytes, expiry: setTimeout(() => this.forget(run), keepMs).unref() });
    this.endedBytes += bytes;
    for (const oldest of this.ended.keys()) {
      if (this.endedBytes <= this.settings.keepBytes || oldest === run) break;
      this.forget(oldest);
    }
  }

  forgetAll(): void {
    for (const run of this.runs.values()) this.forget(run);
  }

  private forget(run: LoggedRun): void {
    const { bytes = 0, expiry } = this.ended.get(run) ?? {};
    clearTimeout(expiry);
    this.endedBytes -= bytes;
    this.ended.delete(run);
    this.runs.delete(run.id);
    for (const ticket of run.tickets) this.byTicket.delete(ticket);
    run.forgetting.abort();
  }
}
