import { randomUUID } from "node:crypto";
import { setMaxListeners } from "node:events";
import type { RunEvent } from "../../src/core/events";
import { endResult, initialRunState } from "../../src/core/reducer";
import type { RunRequest } from "../../src/core/request";
import type { Ending, Result } from "../../src/core/result";
import { EventLog } from "./event-log";
import type { Watch } from "./run-queue";

export type Execute = (
  request: RunRequest,
  options: { signal: AbortSignal; emit: (event: RunEvent) => void },
) => Promise<Result>;

/** One run, from its submission until it is forgotten: its events, its watchers and why it was stopped. */
export class QueuedRun {
  readonly id = randomUUID();
  readonly log = new EventLog();
  private readonly stopping = new AbortController();
  private readonly forgetting = new AbortController();
  private stopMessage?: string;
  private position?: number;
  private watchers = 0;
  private lapseTimer?: NodeJS.Timeout;

  constructor(
    private readonly lapseMs: number,
    private readonly onLapse: () => void,
  ) {
    setMaxListeners(0, this.forgetting.signal);
    this.awaitWatcher();
  }

  moveTo(position: number): void {
    if (position !== this.position) this.log.append({ type: "queued", position });
    this.position = position;
  }

  watch(lastEventId: number, signal: AbortSignal): Watch {
    if (!signal.aborted) {
      this.watchers++;
      clearTimeout(this.lapseTimer);
      signal.addEventListener("abort", () => --this.watchers === 0 && this.awaitWatcher(), { once: true });
    }
    return {
      events: this.log.read(lastEventId, signal),
      exhausted: this.log.ended && lastEventId >= this.log.lastId,
      forgotten: this.forgetting.signal,
    };
  }

  async execute(execute: Execute, request: RunRequest): Promise<void> {
    const emit = (event: RunEvent) =>
      event.type === "done" ? this.end(event.result) : this.log.append(event);
    try {
      this.end(await execute(request, { signal: this.stopping.signal, emit }));
    } catch (error) {
      console.error(error);
      this.endUnrun({
        status: "failed",
        fault: "server",
        message: "The server could not carry out this run.",
      });
    }
  }

  /** Asks a run under way to stop. It ends once its processes are gone. */
  stop(message: string): void {
    this.stopMessage ??= message;
    this.stopping.abort();
  }

  endUnrun(ending: Ending): void {
    this.end(endResult(initialRunState.result, ending));
  }

  forget(): void {
    this.forgetting.abort();
  }

  private end(result: Result): void {
    clearTimeout(this.lapseTimer);
    // Only the queue knows whether it was a reader, a lapse or a shutdown that cancelled the run.
    const message = result.status === "cancelled" ? (this.stopMessage ?? result.message) : result.message;
    this.log.append({ type: "done", result: { ...result, message } });
  }

  private awaitWatcher(): void {
    if (!this.log.ended) this.lapseTimer = setTimeout(this.onLapse, this.lapseMs);
  }
}
