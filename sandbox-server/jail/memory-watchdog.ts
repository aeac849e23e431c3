import { totalmem } from "node:os";
import type { Limits } from "../limits";
import type { MemoryKill } from "./launcher";

export interface Watched {
  /** What its processes hold, and what its scratch folder does. */
  usage(): { processBytes: number; scratchBytes: number };
  readonly isFrozen: boolean;
  killForMemory(cause: MemoryKill): void;
}

const TICK_MILLISECONDS = 100;
const TICKS_BETWEEN_FROZEN_CHECKS = 20;

/** What all jails together may hold. The rest of the machine's memory is left to everything else. */
export function memoryBudget(limits: Limits): number {
  const machine = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  return Math.max(machine * 0.6, limits.memoryBytes * 1.5);
}

/** RLIMIT_DATA holds each process alone and ignores shared mappings. This watches whole trees. */
export class MemoryWatchdog {
  private readonly totals = new Map<Watched, number>();
  private timer?: NodeJS.Timeout;
  private ticks = 0;

  constructor(private readonly limits: Limits) {}

  watch(jail: Watched): void {
    this.totals.set(jail, 0);
    this.timer ??= setInterval(() => this.check(), TICK_MILLISECONDS).unref();
  }

  forget(jail: Watched): void {
    this.totals.delete(jail);
    if (this.totals.size > 0) return;
    clearInterval(this.timer);
    this.timer = undefined;
  }

  private check(): void {
    // Frozen jails are checked too, if seldom: a guest can arrange a timer that wakes it.
    const checkFrozen = ++this.ticks % TICKS_BETWEEN_FROZEN_CHECKS === 0;
    for (const jail of this.totals.keys()) {
      if (jail.isFrozen && !checkFrozen) continue;
      const { processBytes, scratchBytes } = jail.usage();
      this.totals.set(jail, processBytes + scratchBytes);
      if (processBytes > this.limits.memoryBytes) jail.killForMemory("own");
    }
    const all = [...this.totals];
    if (all.reduce((sum, [, bytes]) => sum + bytes, 0) > memoryBudget(this.limits)) {
      const [largest] = all.reduce((a, b) => (b[1] > a[1] ? b : a));
      largest.killForMemory("shared");
    }
  }
}
