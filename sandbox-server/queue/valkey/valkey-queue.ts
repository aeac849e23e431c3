import type { ReadyRuntime } from "../../../src/core/request";
import type { RunLog } from "../run-logs";
import { RunQueue } from "../run-queue";
import type { Scheduler } from "../scheduler/scheduler";
import type { QueueSettings } from "../settings";
import { Connection, untilNextTick, repeat } from "./connection";
import { Mirror } from "./mirror";
import { SharedScheduler } from "./shared-scheduler";
import { channels, keys } from "./storage";

/** A web process's side of the queue on Valkey. Runs outlive it, and any other such process can serve them. */
export class ValkeyQueue extends RunQueue {
  private readonly scheduler: SharedScheduler;
  private readonly mirror: Mirror;
  private reachedAt = performance.now();
  /** The runtimes of each connected worker, as last seen. */
  workers: ReadyRuntime[][] = [];

  private constructor(
    private readonly connection: Connection,
    settings: QueueSettings,
  ) {
    super(settings);
    this.scheduler = new SharedScheduler(connection, settings);
    this.mirror = new Mirror(connection, this.logs);
  }

  static async open(url: string, settings: QueueSettings, signal: AbortSignal): Promise<ValkeyQueue> {
    const queue = new ValkeyQueue(await Connection.open(url, signal), settings);
    await queue.connection.listen(channels.appended, (run) => void queue.mirror.catchUp(run), signal);
    await queue.tick();
    void repeat(() => queue.tick(), settings.tickMs, queue.connection.closed);
    return queue;
  }

  /** Hangs up on the watchers, who resume through another process or after the restart. */
  async close(): Promise<void> {
    this.logs.forgetAll();
    this.connection.close();
  }

  protected async change<T>(edit: (scheduler: Scheduler) => T): Promise<T> {
    const { answer, effects } = await this.scheduler.change((scheduler) => {
      this.workers = scheduler.state.workers.map(({ runtimes = [] }) => runtimes);
      return edit(scheduler);
    });
    this.reachedAt = performance.now();
    // Following what it accepts lets this process tell of a run even if Valkey loses it.
    for (const effect of effects)
      if (effect.type === "issue") await this.mirror.follow(this.logs.issue(effect.run, effect.ticket));
    return answer;
  }

  protected async find(ticket: string): Promise<RunLog | undefined> {
    const run = this.logs.withTicket(ticket) ?? (await this.lookUp(ticket));
    if (run) await this.mirror.follow(run);
    return run;
  }

  private async lookUp(ticket: string): Promise<RunLog | undefined> {
    const { connection } = this;
    const id = await connection.ask("a run's id", (redis) => redis.get(keys.ticket(ticket)));
    if (!id) return undefined;
    const isKept = await connection.ask("a run", (redis) => redis.exists(keys.request(id), keys.events(id)));
    return isKept ? this.logs.issue(id, ticket) : undefined;
  }

  private async tick(): Promise<void> {
    await this.noteWatchers().catch(untilNextTick);
    await this.mirror.catchUpAll();
    if (performance.now() - this.reachedAt >= this.settings.giveUpMs)
      this.mirror.failAll("The server lost its connection to the queue. Run again once it is back.");
  }
}
