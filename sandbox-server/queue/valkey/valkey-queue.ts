import type { ReadyRuntime } from "../../../src/core/request";
import { ScheduledQueue } from "../scheduled-queue";
import type { Scheduler } from "../scheduler/scheduler";
import type { LoggedRun } from "../run-logs";
import { defaultQueueSettings, type QueueSettings } from "../settings";
import { Connection, untilNextTick, repeat } from "./connection";
import { channels, keys } from "./storage";
import { Mirror } from "./mirror";
import { SharedScheduler } from "./shared-scheduler";

/** A web process's side of the queue on Valkey. Runs outlive it, and any other such process can serve them. */
export class ValkeyQueue extends ScheduledQueue {
  private readonly scheduler: SharedScheduler;
  private readonly mirror: Mirror;
  private readonly closing = new AbortController();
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

  static async open(url: string, settings = defaultQueueSettings): Promise<ValkeyQueue> {
    const queue = new ValkeyQueue(await Connection.open(url), settings);
    await queue.connection.listen(channels.appended, (run) => void queue.mirror.catchUp(run));
    await queue.tick();
    void repeat(() => queue.tick(), settings.tickMs, queue.closing.signal);
    return queue;
  }

  /** Hangs up on the watchers, who resume through another process or after the restart. */
  async close(): Promise<void> {
    this.closing.abort();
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

  protected async find(ticket: string): Promise<LoggedRun | undefined> {
    const run = this.logs.withTicket(ticket) ?? (await this.lookUp(ticket));
    if (run) await this.mirror.follow(run);
    return run;
  }

  private async lookUp(ticket: string): Promise<LoggedRun | undefined> {
    const { connection } = this;
    const id = await connection.ask(connection.redis.get(keys.ticket(ticket)));
    const isKept = id && (await connection.ask(connection.redis.exists(keys.request(id), keys.events(id))));
    return isKept ? this.logs.issue(id, ticket) : undefined;
  }

  private async tick(): Promise<void> {
    await this.noteWatchers().catch(untilNextTick);
    await this.mirror.catchUpAll();
    if (performance.now() - this.reachedAt >= this.settings.giveUpMs)
      this.mirror.failAll("The server lost its connection to the queue. Run again once it is back.");
  }
}
