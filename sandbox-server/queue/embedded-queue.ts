import type { RunRequest } from "../../src/core/request";
import { FinishedRuns } from "./finished-runs";
import { QueuedRun, type Execute } from "./queued-run";
import type { RunQueue, Watch } from "./run-queue";

export const defaultQueueSettings = {
  /** How many runs may wait behind the one under way. */
  capacity: 64,
  lapseMs: 30_000,
  keepMs: 10 * 60_000,
  keepBytes: 128 * 2 ** 20,
};
export type QueueSettings = typeof defaultQueueSettings;

/** The queue in the server's own memory: one run at a time, first come, first served. */
export class EmbeddedQueue implements RunQueue {
  private readonly waiting = new Map<string, { run: QueuedRun; request: RunRequest }>();
  private current?: { run: QueuedRun; ended: Promise<void> };
  private readonly finished: FinishedRuns;
  private closed = false;

  constructor(
    private readonly execute: Execute,
    private readonly settings: QueueSettings = defaultQueueSettings,
  ) {
    this.finished = new FinishedRuns(settings.keepMs, settings.keepBytes);
  }

  async submit(request: RunRequest): Promise<string | undefined> {
    const { capacity, lapseMs } = this.settings;
    if (this.closed || this.waiting.size >= capacity) return undefined;
    const run = this.newRun(lapseMs);
    this.waiting.set(run.id, { run, request });
    this.advance();
    return run.id;
  }

  async watch(id: string, lastEventId: number, signal: AbortSignal): Promise<Watch | undefined> {
    return this.find(id)?.watch(lastEventId, signal);
  }

  async detach(id: string): Promise<boolean> {
    const run = this.find(id);
    if (run) this.stop(run, "The run was stopped.");
    return run !== undefined;
  }

  async close(): Promise<void> {
    this.closed = true;
    const message = "The run was stopped because the server is shutting down.";
    for (const { run } of [...this.waiting.values()].reverse()) this.stop(run, message);
    this.current?.run.stop(message);
    await this.current?.ended;
  }

  private newRun(lapseMs: number): QueuedRun {
    const message = `The run was stopped because nobody watched it for ${lapseMs / 1000} seconds.`;
    const run: QueuedRun = new QueuedRun(lapseMs, () => this.stop(run, message));
    return run;
  }

  private find(id: string): QueuedRun | undefined {
    if (this.current?.run.id === id) return this.current.run;
    return this.waiting.get(id)?.run ?? this.finished.get(id);
  }

  private stop(run: QueuedRun, message: string): void {
    if (!this.waiting.delete(run.id)) return run.stop(message);
    run.endUnrun({ status: "cancelled", message });
    this.finished.add(run);
    this.advance();
  }

  /** Starts the next run if none is under way, and tells the others where they stand. */
  private advance(): void {
    const [next] = this.waiting.values();
    if (next && !this.current) {
      const { run, request } = next;
      this.waiting.delete(run.id);
      const ended = run.execute(this.execute, request).then(() => {
        this.current = undefined;
        this.finished.add(run);
        this.advance();
      });
      this.current = { run, ended };
    }
    [...this.waiting.values()].forEach(({ run }, index) => run.moveTo(index + 1));
  }
}
