import { setTimeout as sleep } from "node:timers/promises";
import { busyMilliseconds } from "../jail/process-tree";
import { SerialQueue } from "../serial-queue";
import { allowedCores } from "./cores";
import { CoreLocks } from "./machine-lock";

/** The share of a run's time that chores may take, in the gaps between its iterations. */
const CHORE_SHARE = 0.04;
/** One slow chore must not silence every editor for minutes. */
const LONGEST_REST_MILLISECONDS = 10_000;
const RECHECK_MILLISECONDS = 100;

/** Decides who may use some cores, or all: one run at a time, and nothing else during one of its iterations. */
export class Cpu {
  readonly cores: number[];
  private readonly runs: CoreLocks;
  private readonly turns: CoreLocks;
  private readonly chores = new SerialQueue();
  private activeRuns = 0;
  private nextChoreAt = 0;

  constructor(private readonly slot?: number[]) {
    this.cores = slot ?? allowedCores();
    this.runs = new CoreLocks("run", this.cores);
    this.turns = new CoreLocks("turn", this.cores);
  }

  /** A slot counts its own cores alone, or every neighbour would look like a disturbance. */
  busyMilliseconds(): number {
    return busyMilliseconds(this.slot);
  }

  get isIdle(): boolean {
    return this.activeRuns === 0;
  }

  /** Waits until no other run is under way on these cores. */
  async run<T>(task: () => Promise<T>, signal: AbortSignal, onWait: () => void): Promise<T> {
    this.activeRuns++;
    try {
      return await this.runs.hold(task, signal, onWait);
    } finally {
      this.activeRuns--;
    }
  }

  /** One iteration, or a whole plain program. */
  turn<T>(task: () => Promise<T>, signal: AbortSignal): Promise<T> {
    return this.turns.hold(task, signal);
  }

  /** For work that would be too long for a gap. */
  async untilIdle(signal?: AbortSignal): Promise<void> {
    while (!this.isIdle) await sleep(RECHECK_MILLISECONDS, undefined, { signal });
  }

  /** Work that can wait for a gap: checking an editor's text, starting a spare process. */
  backgroundTask<T>(task: () => Promise<T>, signal?: AbortSignal): Promise<T> {
    return this.chores.run(async () => {
      while (!this.isIdle && performance.now() < this.nextChoreAt) {
        await sleep(RECHECK_MILLISECONDS, undefined, { signal });
      }
      return this.turns.hold(async () => {
        const start = performance.now();
        try {
          return await task();
        } finally {
          const rest = Math.min((performance.now() - start) / CHORE_SHARE, LONGEST_REST_MILLISECONDS);
          if (!this.isIdle) this.nextChoreAt = performance.now() + rest;
        }
      }, signal);
    }, signal);
  }
}
