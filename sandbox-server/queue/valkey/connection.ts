import { Redis, type ChainableCommander, type RedisOptions } from "ioredis";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { log } from "../../log";
import { QueueUnavailable } from "../run-queue";

const RETRY_MS = 250;
const COMMAND_MS = 5000;

/** The connections of one process to Valkey. They come back by themselves, but repeat no command. */
export class Connection {
  readonly redis: Redis;
  private readonly all: Redis[] = [];
  private serverId?: Promise<string>;
  private isLost = false;

  private constructor(private readonly url: string) {
    this.redis = this.another({
      enableOfflineQueue: false,
      autoResendUnfulfilledCommands: false,
      maxRetriesPerRequest: 0,
      commandTimeout: COMMAND_MS,
    });
    this.redis.on("ready", () => {
      this.serverId = undefined;
      if (this.isLost) log.info("the queue is back");
      this.isLost = false;
    });
  }

  static async open(url: string): Promise<Connection> {
    const connection = new Connection(url);
    await once(connection.redis, "ready").catch(({ code, message }: NodeJS.ErrnoException) => {
      connection.close();
      // The URL may hold a password.
      throw new Error(`Cannot use the queue at ${new URL(url).host}: ${message || code}`);
    });
    return connection;
  }

  /** For what blocks or listens, and so needs a connection of its own. */
  another(options: RedisOptions = { maxRetriesPerRequest: null }): Redis {
    const redis = new Redis(this.url, { retryStrategy: () => RETRY_MS, ...options }).on("error", () => {});
    this.all.push(redis);
    return redis;
  }

  async listen(channel: string, heard: (message: string) => void): Promise<void> {
    await this.another()
      .on("message", (_channel: string, message: string) => heard(message))
      .subscribe(channel);
  }

  /** Changes when Valkey restarts, after which it may hold an older state than the one that we saw. */
  epoch(): Promise<string> {
    this.serverId ??= this.ask(this.redis.info("server")).then(
      (info) => /run_id:(\w+)/.exec(info)?.[1] ?? "",
      (error: unknown) => {
        this.serverId = undefined;
        throw error;
      },
    );
    return this.serverId;
  }

  async ask<T>(reply: Promise<T>): Promise<T> {
    try {
      return await reply;
    } catch (err) {
      if (!this.isLost) log.error({ reason: String(err) }, "the queue does not answer");
      this.isLost = true;
      throw new QueueUnavailable("The queue is out of reach. Try again in a few seconds.");
    }
  }

  /** Gives the replies of a transaction. */
  askAll<Replies extends unknown[]>(transaction: ChainableCommander): Promise<Replies> {
    const unwrap = ([error, reply]: [Error | null, unknown]): unknown => {
      if (error) throw error;
      return reply;
    };
    return this.ask(transaction.exec().then((replies) => (replies ?? []).map(unwrap) as Replies));
  }

  close(): void {
    for (const redis of this.all) redis.disconnect();
  }
}

/** For work that the next tick repeats. An outage has been logged already. */
export function untilNextTick(err: unknown): void {
  if (!(err instanceof QueueUnavailable)) log.error({ err }, "the queue failed");
}

/** Rests between rounds, so that slow ones do not pile up as they would under `setInterval`. */
export async function repeat(task: () => Promise<void>, restMs: number, until: AbortSignal): Promise<void> {
  while (await sleep(restMs, true, { signal: until }).catch(() => false)) await task();
}
