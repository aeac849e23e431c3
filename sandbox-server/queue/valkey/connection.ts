import { Redis, type ChainableCommander, type RedisOptions } from "ioredis";
import { once, setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { log } from "../../log";
import { within } from "../../within";
import { QueueUnavailable } from "../run-queue";

const RETRY_MS = 250;
const CONNECT_SECONDS = 15;
const COMMAND_SECONDS = 5;

/** The connections of one process to Valkey. They come back by themselves, but repeat no command. */
export class Connection {
  private readonly redis: Redis;
  private readonly all: Redis[] = [];
  private readonly closing = new AbortController();
  /** Ends every wait for this connection. */
  readonly closed = this.closing.signal;
  private serverId?: Promise<string>;
  private isLost = false;

  private constructor(private readonly url: string) {
    setMaxListeners(0, this.closed);
    this.redis = this.another({
      enableOfflineQueue: false,
      autoResendUnfulfilledCommands: false,
      maxRetriesPerRequest: 0,
      // For the commands that do not pass through `ask`: those of the handshake, and each of BullMQ's.
      commandTimeout: (COMMAND_SECONDS + 1) * 1000,
    });
    this.redis.on("ready", () => {
      this.serverId = undefined;
      if (this.isLost) log.info("the queue is back");
      this.isLost = false;
    });
  }

  static async open(url: string, signal: AbortSignal): Promise<Connection> {
    const connection = new Connection(url);
    const ready = () => once(connection.redis, "ready");
    await within("its first answer", CONNECT_SECONDS, signal, ready).catch(
      ({ code, message }: NodeJS.ErrnoException) => {
        connection.close();
        // The URL may hold a password.
        throw new Error(`Cannot use the queue at ${new URL(url).host}: ${message || code}`);
      },
    );
    return connection;
  }

  /** For what blocks or listens, and so needs a connection of its own. */
  another(options: RedisOptions = { maxRetriesPerRequest: null }): Redis {
    const redis = new Redis(this.url, { retryStrategy: () => RETRY_MS, ...options }).on("error", () => {});
    this.all.push(redis);
    return redis;
  }

  async listen(channel: string, heard: (message: string) => void, signal: AbortSignal): Promise<void> {
    const listener = this.another().on("message", (_channel: string, message: string) => heard(message));
    await within("a subscription to the queue", CONNECT_SECONDS, signal, () => listener.subscribe(channel));
  }

  /** Changes when Valkey restarts, after which it may hold an older state than the one that we saw. */
  epoch(): Promise<string> {
    this.serverId ??= this.ask("the server's id", (redis) => redis.info("server")).then(
      (info) => /run_id:(\w+)/.exec(info)?.[1] ?? "",
      (error: unknown) => {
        this.serverId = undefined;
        throw error;
      },
    );
    return this.serverId;
  }

  /** `what` names the answer in the log, should it not come. */
  ask<T>(what: string, send: (redis: Redis) => Promise<T>): Promise<T> {
    return within(what, COMMAND_SECONDS, this.closed, () => send(this.redis)).catch((error: unknown) => {
      throw this.unavailable(error);
    });
  }

  /** Gives the replies of a transaction. */
  askAll<Replies extends unknown[]>(
    what: string,
    commands: (multi: ChainableCommander) => ChainableCommander,
  ): Promise<Replies> {
    const unwrap = ([error, reply]: [Error | null, unknown]): unknown => {
      if (error) throw error;
      return reply;
    };
    return this.ask(
      what,
      async (redis) => ((await commands(redis.multi()).exec()) ?? []).map(unwrap) as Replies,
    );
  }

  /** Logs the first failure of an outage, and gives what callers are told. */
  unavailable(cause: unknown): QueueUnavailable {
    if (!this.isLost && !this.closed.aborted)
      log.error({ reason: String(cause) }, "the queue does not answer");
    this.isLost = true;
    return new QueueUnavailable("The queue is out of reach. Try again in a few seconds.");
  }

  close(): void {
    this.closing.abort(new QueueUnavailable("The server is shutting down."));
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
