import type { QueuedRun } from "./queued-run";

/** What a run costs beside its events, so that a flood of tiny runs is bounded too. */
const BOOKKEEPING_BYTES = 4096;

/** Keeps ended runs for replay, for a while. When they outgrow their room, the oldest go early. */
export class FinishedRuns {
  private readonly kept = new Map<string, { run: QueuedRun; expiry: NodeJS.Timeout }>();
  private bytes = 0;

  constructor(
    private readonly keepMs: number,
    private readonly maxBytes: number,
  ) {}

  get(id: string): QueuedRun | undefined {
    return this.kept.get(id)?.run;
  }

  add(run: QueuedRun): void {
    this.kept.set(run.id, { run, expiry: setTimeout(() => this.forget(run), this.keepMs).unref() });
    this.bytes += run.log.bytes + BOOKKEEPING_BYTES;
    for (const { run: oldest } of this.kept.values()) {
      if (this.bytes <= this.maxBytes || oldest === run) break;
      this.forget(oldest);
    }
  }

  private forget(run: QueuedRun): void {
    clearTimeout(this.kept.get(run.id)?.expiry);
    this.kept.delete(run.id);
    this.bytes -= run.log.bytes + BOOKKEEPING_BYTES;
    run.forget();
  }
}
