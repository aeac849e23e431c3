import { followStream, StreamLost } from "../../../core/event-stream";
import { parseEvent } from "../../../core/events";
import { endResult, initialRunState, reduceRun, type RunState } from "../../../core/reducer";
import type { RunOutcome } from "../../../core/result";

/** The browser often shares its machine with the measurement, so it redraws sparingly. */
const REDRAW_MS = 400;
/** After this long unwatched, the sandbox has dropped the run. */
const RECONNECT_SECONDS = 30;

const serverFault = (message: string): RunOutcome => ({ status: "failed", fault: "server", message });
const lost = serverFault("The connection to the sandbox was lost. Run again once it is back.");
const unreadable = serverFault("The sandbox sent something that this page cannot read.");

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
  private hasPoint = false;
  private redraw?: ReturnType<typeof setTimeout>;
  private readonly closing = new AbortController();

  constructor(private readonly report: (run: FollowedRun) => void) {}

  get isClosed(): boolean {
    return this.closing.signal.aborted;
  }

  listen(address: string, id: string, onAbandon?: () => void): void {
    this.id = id;
    followStream(`${runUrl(address, id)}/events`, {
      signal: this.closing.signal,
      reconnectSeconds: RECONNECT_SECONDS,
      onData: (data) => this.receive(data),
      onConnection: (isConnected) => {
        if (!isConnected || this.run.reconnecting)
          this.update({ ...this.run, reconnecting: !isConnected }, true);
      },
    }).catch((error: unknown) => {
      onAbandon?.();
      this.end(error instanceof StreamLost ? lost : unreadable);
    });
  }

  /** Ends the run as this page sees it. */
  end(outcome: RunOutcome): void {
    this.update({ phase: "done", result: endResult(this.run.result, outcome) }, true);
  }

  close(): void {
    this.closing.abort();
    clearTimeout(this.redraw);
  }

  private receive(data: string): void {
    const event = parseEvent(data);
    if (!event) return;
    const isFirstPoint = event.type === "sample" && !this.hasPoint;
    this.hasPoint ||= isFirstPoint;
    const next = reduceRun(this.run, event);
    this.update(
      next,
      isFirstPoint || next.phase === "done" || (!this.hasPoint && next.phase !== this.run.phase),
    );
  }

  private update(next: FollowedRun, urgent: boolean): void {
    if (this.isClosed) return;
    this.run = next;
    if (next.phase === "done") this.close();
    if (urgent) this.flush();
    else this.redraw ??= setTimeout(() => this.flush(), REDRAW_MS);
  }

  private flush(): void {
    clearTimeout(this.redraw);
    this.redraw = undefined;
    this.report({ ...this.run, id: this.id });
  }
}
