import type { ReadyRuntime } from "../../../src/core/request";
import type { RunLog } from "../run-logs";
import { RunQueue } from "../run-queue";
import type { Effect, Timer } from "../scheduler/state";
import type { QueueSettings } from "../settings";
import { OUT_OF_REACH } from "../stall";
import { Connection, repeat } from "./connection";
import { Mirror } from "./mirror";
import { TICK } from "./lua";
import { channels, keys } from "./storage";
import { ValkeyLedger } from "./valkey-ledger";

const TIMERS_PER_TICK = 200;

/** A web process's side of the queue on Valkey. Runs outlive it, and any other such process can serve them. */
export class ValkeyQueue extends RunQueue {
  protected readonly ledger: ValkeyLedger;
  private readonly mirror: Mirror;
  /** When a tick first failed to reach Valkey, so that time in which this process was suspended does not count. */
  private lostAt?: number;

  private constructor(
    private readonly connection: Connection,
    settings: QueueSettings,
  ) {
    super(settings);
    this.ledger = new ValkeyLedger(connection, settings, (effects) => this.followIssued(effects));
    this.mirror = new Mirror(connection, this.logs);
  }

  static async open(url: string, settings: QueueSettings, signal: AbortSignal): Promise<ValkeyQueue> {
    const queue = new ValkeyQueue(await Connection.open(url, signal), settings);
    const { connection, mirror } = queue;
    await connection.listen(
      channels.appended,
      (run) => void mirror.catchUp(run),
      signal,
      () => mirror.noteGap(),
    );
    await queue.tick();
    void repeat(() => queue.tick(), settings.tickMs, connection.closed);
    return queue;
  }

  /** The runtimes of each connected worker, as last seen. */
  get workers(): ReadyRuntime[][] {
    return this.ledger.board.workers.map(({ runtimes = [] }) => runtimes);
  }

  /** Hangs up on the watchers, who resume through another process or after the restart. */
  async close(): Promise<void> {
    this.logs.forgetAll();
    this.connection.close();
  }

  protected async find(ticket: string): Promise<RunLog | undefined> {
    const run = this.logs.withTicket(ticket) ?? (await this.lookUp(ticket));
    if (run) await this.mirror.follow(run);
    return run;
  }

  /** Only web processes move the clock, so no ticket lapses while a reader could not have watched it. */
  protected advanceClock(): Promise<Timer[]> {
    return this.connection.run("the timers", TICK, this.settings.pauseMs, TIMERS_PER_TICK);
  }

  protected override async tick(): Promise<void> {
    await Promise.all([super.tick(), this.mirror.tick()]);
    if (this.stall !== OUT_OF_REACH) this.lostAt = undefined;
    else if (performance.now() - (this.lostAt ??= performance.now()) >= this.settings.giveUpMs)
      this.mirror.failAll("The server lost its connection to the queue. Run again once it is back.");
  }

  /** Following what it accepts lets this process tell of a run even if Valkey loses it. */
  private followIssued(effects: Effect[]): void {
    for (const effect of effects)
      if (effect.type === "issue") void this.mirror.follow(this.logs.issue(effect.run, effect.ticket));
  }

  private async lookUp(ticket: string): Promise<RunLog | undefined> {
    const { connection } = this;
    const id = await connection.ask("a run's id", (redis) => redis.get(keys.ticket(ticket)));
    if (!id) return undefined;
    const isKept = await connection.ask("a run", (redis) => redis.exists(keys.tickets(id), keys.events(id)));
    return isKept ? this.logs.issue(id, ticket) : undefined;
  }
}
