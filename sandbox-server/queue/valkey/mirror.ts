import { coalesce } from "../coalesce";
import { entryOf, type RunLog, type RunLogs } from "../run-logs";
import { QUEUE_RESTARTED, serverFault } from "../scheduler/endings";
import { untilNextTick } from "../stall";
import type { Connection } from "./connection";
import { decodeEntry, keys } from "./storage";

interface Followed {
  run: RunLog;
  copied: number;
  epoch?: string;
  catchUp(): Promise<unknown>;
}

/** How many runs are looked at in each tick without a reason, in case Valkey has lost them. */
const CHECKED_PER_TICK = 10;

/** Copies runs' events from Valkey into this process, once each, however many watch them here. */
export class Mirror {
  private readonly followed = new Map<string, Followed>();
  /** The runs whose news may have been missed. */
  private readonly behind = new Set<string>();

  constructor(
    private readonly connection: Connection,
    private readonly logs: RunLogs,
  ) {}

  /** Resolves once the events so far are here. */
  async follow(run: RunLog): Promise<void> {
    if (!run.ended && !this.followed.has(run.id)) {
      const fallBehind = (error: unknown): void => {
        this.behind.add(run.id);
        untilNextTick(error);
      };
      const followed: Followed = {
        run,
        copied: 0,
        catchUp: coalesce(() => this.copy(followed).catch(fallBehind)),
      };
      this.followed.set(run.id, followed);
    }
    await this.catchUp(run.id);
  }

  async catchUp(id: string): Promise<void> {
    await this.followed.get(id)?.catchUp();
  }

  noteGap(): void {
    for (const id of this.followed.keys()) this.behind.add(id);
  }

  async tick(): Promise<void> {
    const checked = [...this.followed].slice(0, CHECKED_PER_TICK);
    for (const [id, followed] of checked) {
      // This sends it to the back.
      this.followed.delete(id);
      this.followed.set(id, followed);
      this.behind.add(id);
    }
    await Promise.all([...this.behind].map((id) => this.behind.delete(id) && this.catchUp(id)));
  }

  failAll(message: string): void {
    for (const { run } of this.followed.values()) this.fail(run, message);
  }

  private async copy(followed: Followed): Promise<void> {
    const { connection } = this;
    const { run } = followed;
    const epoch = await connection.epoch();
    // What Valkey restored may be shorter than our copy, so the two cannot be joined.
    if ((followed.epoch ??= epoch) !== epoch) return this.fail(run, QUEUE_RESTARTED);

    const events = keys.events(run.id);
    const [entries, isOpen, keptFor] = await connection.askAll<[string[], number, number]>(
      "a run's events",
      (multi) => multi.lrange(events, followed.copied, -1).hexists(keys.requests, run.id).pttl(events),
    );
    if (run.ended) return;
    followed.copied += entries.length;
    for (const entry of entries) run.append(decodeEntry(entry));
    if (run.ended) this.retire(run, Math.max(keptFor, 0));
    else if (!isOpen) this.fail(run, "The queue lost this run. Run it again.");
  }

  /** Valkey may still have the run, and a request that joins it later must not get this ending. */
  private fail(run: RunLog, message: string): void {
    if (run.ended) return;
    run.append(entryOf({ type: "done", result: serverFault(message) }));
    this.retire(run);
    this.logs.setAside(run.id);
  }

  private retire({ id }: RunLog, keepMs?: number): void {
    this.followed.delete(id);
    this.logs.retire(id, keepMs);
  }
}
