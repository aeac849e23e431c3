import { entryOf, type RunLog, type RunLogs } from "../run-logs";
import { QUEUE_RESTARTED, serverFault } from "../scheduler/scheduler";
import { untilNextTick, type Connection } from "./connection";
import { decodeEntry, keys } from "./storage";

interface Followed {
  run: RunLog;
  copied: number;
  epoch?: string;
  /** The copy in progress, and whether another has been asked for behind it. */
  copying: Promise<void>;
  isAsked: boolean;
}

/** Copies runs' events from Valkey into this process, once each, however many watch them here. */
export class Mirror {
  private readonly followed = new Map<string, Followed>();

  constructor(
    private readonly connection: Connection,
    private readonly logs: RunLogs,
  ) {}

  /** Resolves once the events so far are here. */
  async follow(run: RunLog): Promise<void> {
    if (!run.ended && !this.followed.has(run.id))
      this.followed.set(run.id, { run, copied: 0, copying: Promise.resolve(), isAsked: false });
    await this.catchUp(run.id);
  }

  async catchUp(id: string): Promise<void> {
    const followed = this.followed.get(id);
    if (followed && !followed.isAsked) {
      followed.isAsked = true;
      followed.copying = followed.copying.then(() => this.copy(followed)).catch(untilNextTick);
    }
    await followed?.copying;
  }

  async catchUpAll(): Promise<void> {
    await Promise.all([...this.followed.keys()].map((id) => this.catchUp(id)));
  }

  failAll(message: string): void {
    for (const { run } of this.followed.values()) this.fail(run, message);
  }

  private async copy(followed: Followed): Promise<void> {
    followed.isAsked = false;
    const { connection } = this;
    const { run } = followed;
    const epoch = await connection.epoch();
    // What Valkey restored may be shorter than our copy, so the two cannot be joined.
    if ((followed.epoch ??= epoch) !== epoch) return this.fail(run, QUEUE_RESTARTED);

    const events = keys.events(run.id);
    const [entries, isOpen, keptFor] = await connection.askAll<[string[], number, number]>(
      "a run's events",
      (multi) => multi.lrange(events, followed.copied, -1).exists(keys.request(run.id)).pttl(events),
    );
    followed.copied += entries.length;
    for (const entry of entries) run.append(decodeEntry(entry));
    if (run.ended) this.retire(run, Math.max(keptFor, 0));
    else if (!isOpen) this.fail(run, "The queue lost this run. Run it again.");
  }

  private fail(run: RunLog, message: string): void {
    run.append(entryOf({ type: "done", result: serverFault(message) }));
    this.retire(run);
  }

  private retire({ id }: RunLog, keepMs?: number): void {
    this.followed.delete(id);
    this.logs.retire(id, keepMs);
  }
}
