import { Queue, Worker } from "bullmq";
import type { Redis } from "ioredis";
import { randomUUID } from "node:crypto";
import type { Ledger, Page } from "../scheduler/positions";
import type { Effect } from "../scheduler/state";
import type { QueueSettings } from "../settings";
import type { Connection } from "./connection";
import { PAGE } from "./lua";
import { keys } from "./storage";

const prefix = keys.lanes;

/** BullMQ's objects, one for each lane. One whose start has failed stays broken, so a failure replaces it. */
class Handles<T extends Queue | Worker> {
  private readonly open = new Map<string, T>();

  constructor(
    private readonly connection: Connection,
    private readonly create: (lane: string, redis: Redis) => T,
  ) {
    connection.closed.addEventListener("abort", () =>
      [...this.open.keys()].forEach((lane) => this.drop(lane)),
    );
  }

  use<R>(lane: string, task: (handle: T) => Promise<R>): Promise<R> {
    return this.connection
      .ask("BullMQ", (redis) => {
        if (!this.open.has(lane)) this.open.set(lane, this.create(lane, redis));
        return task(this.open.get(lane)!);
      })
      .catch((error: unknown) => {
        this.drop(lane);
        throw error;
      });
  }

  private drop(lane: string): void {
    const handle = this.open.get(lane);
    this.open.delete(lane);
    handle?.close(true).catch(() => {});
  }
}

/**
 * The waiting runs, as BullMQ's jobs. It keeps their order, gives each to one worker, and offers it again if that
 * worker is lost before the run starts. A worker cannot skip a job, so each set of runtimes has a queue of its own.
 */
export class Lanes {
  private readonly queues: Handles<Queue>;
  private readonly takers: Handles<Worker>;
  private takersRedis?: Redis;

  constructor(
    private readonly connection: Connection,
    { leaseMs }: QueueSettings,
  ) {
    this.queues = new Handles(connection, (lane, redis) =>
      new Queue(lane, { connection: redis, prefix, streams: { events: { maxLen: 0 } } }).on(
        "error",
        () => {},
      ),
    );
    this.takers = new Handles(connection, (lane) => {
      const taker = new Worker(lane, null, {
        connection: (this.takersRedis ??= connection.another()),
        prefix,
        lockDuration: leaseMs,
        stalledInterval: Math.ceil(leaseMs / 2),
        maxStalledCount: Number.MAX_SAFE_INTEGER,
      }).on("error", () => {});
      taker.startStalledCheckTimer().catch(() => {});
      return taker;
    });
  }

  /** Doing it twice does no harm. */
  move({ run, lane, priority, isNew }: Extract<Effect, { type: "order" }>): Promise<void> {
    return this.queues.use(lane, async (queue) => {
      if (!priority) return void (await queue.remove(run));
      const job = await queue.add("run", {}, { jobId: run, priority, removeOnComplete: true });
      if (!isNew) await job.changePriority({ priority });
    });
  }

  /** Offers the first run of these lanes to `claim`, which says whether it waits no more. False if they have none. */
  async take(lanes: string[], claim: (run: string) => Promise<boolean>): Promise<boolean> {
    const token = randomUUID();
    for (const lane of await this.byFirstJob(lanes)) {
      const job = await this.takers.use(lane, (taker) => taker.getNextJob(token, { block: false }));
      if (!job?.id) continue;
      // The job is done once its run has started, so BullMQ never retries a started run.
      if (await claim(job.id)) await this.takers.use(lane, () => job.moveToCompleted(null, token, false));
      else await this.takers.use(lane, () => job.moveToWait(token));
      return true;
    }
    return false;
  }

  async page(inUse: string[], ...[from, count]: Parameters<Ledger["page"]>): Promise<Page> {
    const isScore = typeof from === "number";
    const lanes = isScore ? inUse : [...new Set([from.lane, ...inUse])];
    if (lanes.length === 0) return { jobs: [], position: 1, at: 0 };
    const [at, earlier, ...sets] = await this.connection.run<[number, number, ...string[][]]>(
      "the order of the runs",
      PAGE,
      count,
      isScore ? from : from.run,
      ...lanes.map((lane) => `${prefix}:${lane}:prioritized`),
    );
    const jobs = sets.flatMap((pairs, set) =>
      pairs.flatMap((run, index) =>
        index % 2 ? [] : { run, lane: lanes[set]!, score: Number(pairs[index + 1]) },
      ),
    );
    return { jobs: jobs.sort((a, b) => a.score - b.score).slice(0, count), position: earlier + 1, at };
  }

  /** A job that is offered again has no score, so a lane that seems empty is tried first. */
  private async byFirstJob(lanes: string[]): Promise<string[]> {
    if (lanes.length < 2) return lanes;
    const firstOf = async (lane: string) => ({
      lane,
      score: (await this.page([lane], 0, 1)).jobs[0]?.score ?? 0,
    });
    const firsts = await Promise.all(lanes.map(firstOf));
    return firsts.sort((a, b) => a.score - b.score).map(({ lane }) => lane);
  }
}
