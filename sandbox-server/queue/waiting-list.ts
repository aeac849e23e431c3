import type { Job, Ledger, Page } from "./scheduler/positions";
import type { Effect } from "./scheduler/state";

/** The order of the embedded queue, kept as BullMQ keeps it: by priority, and then by arrival. */
export class WaitingList {
  readonly jobs: Job[] = [];
  private arrivals = 0;

  move({ run, lane, priority }: Extract<Effect, { type: "order" }>): void {
    const index = this.jobs.findIndex((job) => job.run === run);
    if (index >= 0) this.jobs.splice(index, 1);
    if (!priority) return;
    const score = priority * 2 ** 32 + (this.arrivals++ % 2 ** 32);
    this.jobs.splice(this.countUpTo(score), 0, { run, lane, score });
  }

  page(...[from, count]: Parameters<Ledger["page"]>): Page {
    const first =
      typeof from === "number" ? this.countUpTo(from) : this.jobs.findIndex(({ run }) => run === from.run);
    const jobs = first < 0 ? [] : this.jobs.slice(first, first + count);
    return { jobs, position: first + 1, at: performance.now() };
  }

  private countUpTo(score: number): number {
    return this.jobs.findLastIndex((job) => job.score <= score) + 1;
  }
}
