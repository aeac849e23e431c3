import { busyMilliseconds } from "../jail/process-tree";
import { waitLimits, type Limits } from "../limits";
import { holding, SerialQueue, type Lock } from "../serial-queue";
import { never, within } from "../within";
import { allowedCores } from "./cores";
import { MachineLock } from "./machine-lock";

/** The share of a run's time that background tasks may take, in the gaps between its iterations. */
const BACKGROUND_SHARE = 0.04;
/** One slow task must not silence every editor for minutes. */
const LONGEST_REST_MILLISECONDS = 10_000;
const RECHECK_MILLISECONDS = 100;

/** Decides who may use some cores, or all: one run at a time, and nothing else during one of its iterations. */
export class Cpu {
  readonly cores: number[];
  private readonly locks: { run: Lock; turn: Lock };
  private readonly backgroundTasks = new SerialQueue();
  private readonly queueSeconds: number;
  private activeRuns = 0;
  private restUntil = 0;

  constructor(
    private readonly limits: Limits,
    private readonly slot?: number[],
    locks?: Cpu["locks"],
  ) {
    this.cores = slot ?? allowedCores();
    this.locks = locks ?? {
      run: new MachineLock("run", this.cores),
      turn: new MachineLock("turn", this.cores),
    };
    this.queueSeconds = waitLimits(limits).queueSeconds;
  }

  /** A slot counts its own cores alone, or every neighbour would look like a disturbance. */
  busyMilliseconds(): number {
    return busyMilliseconds(this.slot);
  }

  get isIdle(): boolean {
    return this.activeRuns === 0;
  }

  /** Whether another run waits for these cores, in this process or in another. */
  get isAwaited(): boolean {
    return this.activeRuns > 1 || (this.locks.run.isAwaitedElsewhere?.() ?? false);
  }

  /** Waits until no other run is under way on these cores. */
  run<T>(task: () => Promise<T>, signal: AbortSignal, onWait: () => void): Promise<T> {
    this.activeRuns++;
    const wait = { what: "this machine to be free", seconds: this.queueSeconds, signal, onWait };
    return holding(this.locks.run, wait, task).finally(() => this.activeRuns--);
  }

  /** One iteration, or a whole plain program. */
  turn<T>(task: () => Promise<T>, signal: AbortSignal): Promise<T> {
    return holding(
      this.locks.turn,
      { what: "a turn on the processor", seconds: this.queueSeconds, signal },
      task,
    );
  }

  /** For work that would be too long for a gap. */
  untilIdle(signal: AbortSignal): Promise<void> {
    return this.until("a time with no run", () => this.isIdle, signal);
  }

  /**
   * Work that can wait for a gap: checking an editor's text, starting a spare process. The task must heed the
   * signal itself, since it keeps the processor until it has stopped.
   */
  backgroundTask<T>(what: string, task: () => Promise<T>, signal: AbortSignal): Promise<T> {
    const wait = { what: "earlier background tasks", seconds: this.queueSeconds, signal };
    return holding(this.backgroundTasks, wait, async () => {
      await this.until("a gap in a run", () => this.isIdle || performance.now() >= this.restUntil, signal);
      return this.turn(() => {
        const start = performance.now();
        return within(what, waitLimits(this.limits).taskSeconds, never(), task).finally(() => {
          const rest = Math.min((performance.now() - start) / BACKGROUND_SHARE, LONGEST_REST_MILLISECONDS);
          if (!this.isIdle) this.restUntil = performance.now() + rest;
        });
      }, signal);
    });
  }

  private until(what: string, isTime: () => boolean, signal: AbortSignal): Promise<void> {
    return within(what, this.queueSeconds, signal, async (waiting) => {
      while (!isTime() && !waiting.aborted)
        await new Promise((wake) => setTimeout(wake, RECHECK_MILLISECONDS));
    });
  }
}
