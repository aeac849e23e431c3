import { Queue } from "bullmq";
import type { Redis } from "ioredis";
import { randomUUID } from "node:crypto";
import { SerialQueue } from "../../serial-queue";
import { WaitTimeout, within } from "../../within";
import { advance } from "../scheduler/advance";
import { QUEUE_RESTARTED, serverFault, Scheduler } from "../scheduler/scheduler";
import { initialState, type Effect, type SchedulerState } from "../scheduler/state";
import type { QueueSettings } from "../settings";
import type { Connection } from "./connection";
import { keys, PREFIX, commandsFor, COMMIT } from "./storage";

/** For one change, with those that are before it and with its retries. */
const CHANGE_SECONDS = 30;

export interface Job {
  run: string;
}

interface Changed<T> {
  answer: T;
  effects: Effect[];
  /** Settles when BullMQ has done its part. */
  delivered: Promise<unknown>;
}

type Stored = Partial<Record<"revision" | "epoch" | "state", string>>;

/**
 * The scheduler's state in Valkey, which every web process and worker edits. BullMQ's own order cannot be fair to
 * addresses and browsers, so a run waits here, and becomes a job in a worker's BullMQ queue when its turn comes.
 */
export class SharedScheduler {
  private readonly changes = new SerialQueue();

  constructor(
    private readonly connection: Connection,
    private readonly settings: QueueSettings,
  ) {}

  /** `edit` is called again, on the newer state, if another process got in first. */
  change<T>(edit: (scheduler: Scheduler) => T): Promise<Changed<T>> {
    const { connection } = this;
    return within("a change to the queue", CHANGE_SECONDS, connection.closed, async (signal) => {
      const release = await this.changes.take(signal);
      return this.changeNow(edit, signal).finally(release);
    }).catch((error: unknown) => {
      throw error instanceof WaitTimeout ? connection.unavailable(error) : error;
    });
  }

  private async changeNow<T>(edit: (scheduler: Scheduler) => T, signal: AbortSignal): Promise<Changed<T>> {
    for (;;) {
      const [scheduler, stored, epoch] = await this.load();
      signal.throwIfAborted();
      if (stored.epoch !== epoch)
        for (const run of scheduler.state.runs) scheduler.end(run, serverFault(QUEUE_RESTARTED));
      const answer = edit(scheduler);
      advance(scheduler);
      if (!(await this.commit(scheduler, stored, epoch))) continue;
      // A job that fails to go out is taken back when its worker does not claim it.
      const jobs = scheduler.effects
        .filter((effect) => "worker" in effect)
        .map((effect) => this.connection.ask("a worker's jobs", (redis) => reachWorker(redis, effect)));
      return { answer, effects: scheduler.effects, delivered: Promise.allSettled(jobs) };
    }
  }

  private async load(): Promise<[Scheduler, Stored, string]> {
    const { connection } = this;
    const epoch = await connection.epoch();
    // Valkey's clock is the only one that all machines agree on.
    const [stored, [seconds, microseconds]] = await connection.askAll<[Stored, [string, string]]>(
      "the queue's state",
      (multi) => multi.hgetall(keys.scheduler).time(),
    );
    const now = Number(seconds) * 1000 + Math.floor(Number(microseconds) / 1000);
    const state = stored.state ? (JSON.parse(stored.state) as SchedulerState) : initialState();
    return [new Scheduler(state, now, this.settings), stored, epoch];
  }

  private async commit(scheduler: Scheduler, stored: Stored, epoch: string): Promise<boolean> {
    const state = JSON.stringify(scheduler.state);
    if (state === stored.state && epoch === stored.epoch) return true;
    const commands = [
      ["HSET", keys.scheduler, "revision", randomUUID(), "epoch", epoch, "state", state],
      ...scheduler.effects.flatMap((effect) => commandsFor(effect, this.settings)),
    ];
    const isStored = await this.connection.ask("a commit", (redis) =>
      redis.eval(COMMIT, 1, keys.scheduler, stored.revision ?? "", JSON.stringify(commands)),
    );
    return isStored === 1;
  }
}

async function reachWorker(connection: Redis, effect: Extract<Effect, { worker: string }>): Promise<void> {
  const jobs = new Queue<Job>(effect.worker, { connection, prefix: PREFIX }).on("error", () => {});
  try {
    if (effect.type === "dismiss") await jobs.obliterate({ force: true });
    else await jobs.add("run", { run: effect.run }, { removeOnComplete: true, removeOnFail: true });
  } finally {
    await jobs.close();
  }
}
