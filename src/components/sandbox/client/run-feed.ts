import { parseEvent } from "../../../core/events";
import { endResult, initialRunState, reduceRun, type RunState } from "../../../core/reducer";
import type { RunOutcome } from "../../../core/result";

/** The browser often shares its machine with the measurement, so it redraws sparingly. */
const REDRAW_MS = 400;
/** After this long unwatched, the sandbox has dropped the run. */
const RECONNECT_MS = 30_000;
const REOPEN_MS = 2000;

const serverFault = (message: string): RunOutcome => ({ status: "failed", fault: "server", message });
const lost = serverFault("The connection to the sandbox was lost. Run again once it is back.");

export interface FollowedRun extends RunState {
  /** Known once the sandbox has taken the run. */
  id?: string;
  reconnecting?: boolean;
}

export const runUrl = (address: string, id: string): string =>
  `${address}/api/runs/${encodeURIComponent(id)}`;

/** Turns a run's stream into reports on how far it has come. */
export class RunFeed {
  private run: FollowedRun = initialRunState;
  private id?: string;
  private stream?: EventSource;
  private lastEventId = 0;
  private hasPoint = false;
  private redraw?: number;
  private giveUp?: number;
  private onAbandon?: () => void;
  isClosed = false;

  constructor(private readonly report: (run: FollowedRun) => void) {}

  listen(address: string, id: string, onAbandon?: () => void): void {
    this.id = id;
    this.onAbandon = onAbandon;
    this.open(`${runUrl(address, id)}/events`);
  }

  /** Ends the run as this page sees it. */
  end(ending: RunOutcome): void {
    this.update({ phase: "done", result: endResult(this.run.result, ending) }, true);
  }

  close(): void {
    this.isClosed = true;
    this.stream?.close();
    window.clearTimeout(this.giveUp);
    window.clearTimeout(this.redraw);
  }

  private open(url: string): void {
    if (this.isClosed) return;
    // EventSource reconnects by itself, and resumes with Last-Event-ID, unless it gets an error status.
    const stream = (this.stream = new EventSource(url));
    stream.onmessage = ({ data, lastEventId }: MessageEvent<string>) => {
      try {
        this.receive(data, Number(lastEventId));
      } catch {
        this.abandon(serverFault("The sandbox sent something that this page cannot read."));
      }
    };
    stream.onerror = () => {
      if (stream.readyState === EventSource.CLOSED) void this.reopenIfPassing(url);
      this.giveUp ??= window.setTimeout(() => this.abandon(lost), RECONNECT_MS);
      this.update({ ...this.run, reconnecting: true }, true);
    };
    stream.onopen = () => {
      window.clearTimeout(this.giveUp);
      this.giveUp = undefined;
      if (this.run.reconnecting) this.update({ ...this.run, reconnecting: false }, true);
    };
  }

  /** A proxy answers 502 while the server restarts, and EventSource does not tell that from a 404. */
  private async reopenIfPassing(url: string): Promise<void> {
    const response = await fetch(url).catch(() => undefined);
    void response?.body?.cancel();
    if (response?.status === 404) this.abandon(lost);
    else window.setTimeout(() => this.open(url), REOPEN_MS);
  }

  private receive(data: string, id: number): void {
    const event = parseEvent(data);
    // A reopened stream starts from the beginning.
    if (!event || (id > 0 && id <= this.lastEventId && event.type !== "done")) return;
    this.lastEventId = id;
    const isFirstPoint = event.type === "sample" && !this.hasPoint;
    this.hasPoint ||= isFirstPoint;
    const next = reduceRun(this.run, event);
    this.update(
      next,
      isFirstPoint || next.phase === "done" || (!this.hasPoint && next.phase !== this.run.phase),
    );
  }

  private abandon(ending: RunOutcome): void {
    if (!this.isClosed) this.onAbandon?.();
    this.end(ending);
  }

  private update(next: FollowedRun, urgent: boolean): void {
    if (this.isClosed) return;
    this.run = next;
    if (next.phase === "done") this.close();
    if (urgent) this.flush();
    else this.redraw ??= window.setTimeout(() => this.flush(), REDRAW_MS);
  }

  private flush(): void {
    window.clearTimeout(this.redraw);
    this.redraw = undefined;
    this.report({ ...this.run, id: this.id });
  }
}
