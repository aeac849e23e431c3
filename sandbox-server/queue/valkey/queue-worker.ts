import { Worker as JobTaker } from "bullmq";
import { randomUUID } from "node:crypto";
import type { RunEvent } from "../../../src/core/events";
import type { ReadyRuntime, RunRequest } from "../../../src/core/request";
import { executeAndLog, type Execute } from "../execute";
import { entryOf } from "../run-logs";
import { dismiss } from "../scheduler/advance";
import { serverFault, WORKER_LOST, type Scheduler } from "../scheduler/scheduler";
import { runOn, type Worker } from "../scheduler/state";
import type { QueueSettings } from "../settings";
import { shutdownStep } from "../shutdown-step";
import { Connection, untilNextTick, repeat } from "./connection";
import { SharedScheduler, type Job } from "./shared-scheduler";
import { channels, encodeEntry, keys, PREFIX, APPEND } from "./storage";

/** At shutdown: for a stopped run to end, and for each request to BullMQ. */
const STOP_SECONDS = 10;
const TIDY_UP_SECONDS = 2;

export interface WorkerCapabilities extends Pick<Worker, "place"> {
  runtimes: ReadyRuntime[];
  execute: Execute;
}

interface CurrentRun {
  run: string;
  stopping: AbortController;
  /** As last read from the queue, so that the runner need not wait for an answer. */
  othersWait: boolean;
}

/** Takes runs from the queue on Valkey, one at a time, and writes their events there. */
export class QueueWorker {
  private readonly id = randomUUID();
  private readonly scheduler: SharedScheduler;
  private readonly jobs: JobTaker<Job>;
  private readonly closing = new AbortController();
  private current?: CurrentRun;
  private working: Promise<void> = Promise.resolve();
  private isLeaving = false;

  private constructor(
    private readonly connection: Connection,
    private readonly capabilities: WorkerCapabilities,
    settings: QueueSettings,
  ) {
    this.scheduler = new SharedScheduler(connection, settings);
    const take = ({ data }: { data: Job }): Promise<void> =>
      (this.working = this.working.then(() => this.take(data.run)).catch(untilNextTick));
    const options = { connection: connection.another(), prefix: PREFIX, runRetryDelay: settings.tickMs };
    this.jobs = new JobTaker<Job>(this.id, take, options).on("error", () => {});
  }

  static async start(
    url: string,
    capabilities: WorkerCapabilities,
    settings: QueueSettings,
    signal: AbortSignal,
  ): Promise<QueueWorker> {
    const worker = new QueueWorker(await Connection.open(url, signal), capabilities, settings);
    await worker.connection.listen(
      channels.changed,
      (run) => run === worker.current?.run && void worker.beat(),
      signal,
    );
    await worker.beat();
    void repeat(() => worker.beat(), settings.tickMs, worker.closing.signal);
    return worker;
  }

  /** Takes no more, and gives the run under way this long to end. */
  async close(graceSeconds: number): Promise<void> {
    this.isLeaving = true;
    await this.beat();
    await shutdownStep("the run under way", graceSeconds, () => this.working);
    this.current?.stopping.abort();
    await shutdownStep("the run to stop", STOP_SECONDS, () => this.working);
    this.closing.abort();
    await shutdownStep("BullMQ to stop", TIDY_UP_SECONDS, () => this.jobs.close(true));
    const left = await this.scheduler.change((scheduler) => dismiss(scheduler, this.id)).catch(untilNextTick);
    await shutdownStep("BullMQ to delete its queue", TIDY_UP_SECONDS, async () => left?.delivered);
    this.connection.close();
  }

  /** Says that this worker lives, and learns whether its run is still wanted, and whether others wait. */
  private async beat(): Promise<void> {
    const { current } = this;
    try {
      const { answer: run } = await this.scheduler.change((scheduler) => {
        this.report(scheduler);
        return current && scheduler.find(current.run);
      });
      if (!run || run.stopMessage) current?.stopping.abort();
      if (current && run?.attempt) current.othersWait = run.attempt.othersWait;
    } catch (error) {
      untilNextTick(error);
    }
  }

  private report(scheduler: Scheduler): void {
    const { id, isLeaving } = this;
    const { runtimes, place } = this.capabilities;
    const others = scheduler.state.workers.filter((worker) => worker.id !== id);
    scheduler.state.workers = [...others, { id, runtimes, place, isLeaving, seenAt: scheduler.now }];
    // The connection may have failed just as the run ended.
    const run = runOn(scheduler.state, id);
    if (run?.attempt?.claimed && run.id !== this.current?.run) scheduler.end(run, serverFault(WORKER_LOST));
  }

  private async take(id: string): Promise<void> {
    if (this.isLeaving) return;
    const current: CurrentRun = { run: id, stopping: new AbortController(), othersWait: false };
    this.current = current;
    try {
      const { answer: ours } = await this.scheduler.change((scheduler) => {
        const attempt = scheduler.find(id)?.attempt;
        if (attempt?.worker !== this.id || attempt.claimed) return undefined;
        attempt.claimed = true;
        return attempt;
      });
      if (!ours) return;
      current.othersWait = ours.othersWait;
      const request = await this.connection.ask("a request", (redis) => redis.get(keys.request(id)));
      if (request) await this.measure(current, JSON.parse(request) as RunRequest);
    } finally {
      this.current = undefined;
    }
  }

  private async measure(current: CurrentRun, request: RunRequest): Promise<void> {
    const { run: id, stopping } = current;
    const { connection } = this;
    let sent: Promise<unknown> = Promise.resolve();
    // A stream with a gap would not add up to its result, so one lost event ends the run.
    const send = (events: RunEvent[]): void => {
      const entries = events.map((event) => encodeEntry(entryOf(event)));
      const reply = connection.ask("events to be stored", (redis) =>
        redis.eval(APPEND, 2, keys.request(id), keys.events(id), id, ...entries),
      );
      sent = reply.then(
        (isTaken) => isTaken || stopping.abort(),
        () => stopping.abort(),
      );
    };
    const result = await executeAndLog(this.capabilities.execute, request, {
      signal: stopping.signal,
      othersWait: () => current.othersWait,
      send,
    });
    await sent;
    const cause = this.isLeaving
      ? "The worker that was measuring this run shut down. Run it again."
      : WORKER_LOST;
    await this.scheduler.change((scheduler) => {
      const run = scheduler.find(id);
      if (run) scheduler.end(run, stopping.signal.aborted && !run.stopMessage ? serverFault(cause) : result);
    });
  }
}
