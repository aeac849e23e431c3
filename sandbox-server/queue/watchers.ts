import type { RunLog } from "./run-logs";

interface Watched {
  run: RunLog;
  /** Each aborts when its watcher leaves. */
  signals: AbortSignal[];
  notedAt: number;
}

/** The tickets that are watched through this process. */
export class Watchers {
  private readonly watched = new Map<string, Watched>();

  /** A ticket that stays watched is noted again after `repeatMs`. */
  constructor(private readonly repeatMs: number) {}

  add(ticket: string, run: RunLog, gone: AbortSignal): void {
    const signals = [...(this.watched.get(ticket)?.signals ?? []), gone];
    this.watched.set(ticket, { run, signals, notedAt: -Infinity });
  }

  /** Calls `note` with the tickets that have news, and whether each is watched. If it fails, they still have news. */
  async report(note: (news: [ticket: string, isWatched: boolean][]) => Promise<void>): Promise<void> {
    const now = performance.now();
    for (const [ticket, { run }] of this.watched) if (run.endIdFor(ticket)) this.watched.delete(ticket);
    const news = [...this.watched].filter(([, each]) => {
      each.signals = each.signals.filter(({ aborted }) => !aborted);
      return each.signals.length === 0 || now - each.notedAt >= this.repeatMs;
    });
    if (news.length === 0) return;
    await note(news.map(([ticket, { signals }]) => [ticket, signals.length > 0]));
    for (const [ticket, each] of news) {
      each.notedAt = now;
      if (each.signals.length === 0 && this.watched.get(ticket) === each) this.watched.delete(ticket);
    }
  }
}
