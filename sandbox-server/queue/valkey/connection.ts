import { Redis, type ChainableCommander, type RedisOptions } from "ioredis";
import { once, setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { within } from "../../within";
import { OUT_OF_REACH, QueueUnavailable } from "../stall";

const RETRY_MS = 250;
const CONNECT_SECONDS = 15;
export const COMMAND_SECONDS = 5;

export interface Script {
  name: string;
  lua: string;
}

/** The connections of one process to Valkey. They come back by themselves, but repeat no command. */
export class Connection {
  private readonly redis: Redis;
  private readonly all: Redis[] = [];
  private readonly closing = new AbortController();
  /** Ends every wait for this connection. */
  readonly closed = this.closing.signal;
  private serverId?: Promise<string>;

  private constructor(private readonly url: string) {
    setMaxListeners(0, this.closed);
    this.redis = this.another({
      enableOfflineQueue: false,
      autoResendUnfulfilledCommands: false,
      maxRetriesPerRequest: 0,
      // For the commands that do not pass through `ask`: those of the handshake, and each of BullMQ's.
      commandTimeout: (COMMAND_SECONDS + 1) * 1000,
    });
    this.redis.on("ready", () => (this.serverId = undefined));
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

  /** `onGap` is called when the subscription comes back, since messages were lost meanwhile. */
  async listen(
    channel: string,
    heard: (message: string) => void,
    signal: AbortSignal,
    onGap = () => {},
  ): Promise<void> {
    const listener = this.another().on("message", (_channel: string, message: string) => heard(message));
    await within("a subscription to the queue", CONNECT_SECONDS, signal, () => listener.subscribe(channel));
    listener.on("ready", onGap);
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

  /** Runs a Lua script. ioredis sends its text only once on each connection. */
  run<T>(what: string, { name, lua }: Script, ...args: (string | number)[]): Promise<T> {
    if (!(name in this.redis)) this.redis.defineCommand(name, { lua, numberOfKeys: 0 });
    type Defined = Record<string, (args: (string | number)[]) => Promise<T>>;
    return this.ask(what, (redis) => (redis as unknown as Defined)[name]!(args));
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

  unavailable(cause: unknown): QueueUnavailable {
    if (this.closed.aborted) return this.closed.reason as QueueUnavailable;
    const holder = `Valkey at ${new URL(this.url).host}: ${String(cause)}`;
    return new QueueUnavailable(`${OUT_OF_REACH} Try again in a few seconds.`, holder);
  }

  close(): void {
    this.closing.abort(new QueueUnavailable("The server is shutting down."));
    for (const redis of this.all) redis.disconnect();
  }
}

/** Rests between rounds, so that slow ones do not pile up as they would under `setInterval`. */
export async function repeat(
  task: () => Promise<unknown>,
  restMs: number,
  until: AbortSignal,
): Promise<void> {
  while (await sleep(restMs, true, { signal: until }).catch(() => false)) await task();
}
