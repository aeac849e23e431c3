import { least, sum } from "d3-array";
import type { JailedProcess, MemoryKill } from "./launcher";
import type { MemoryUsage } from "./memory-usage";

export interface Watched extends Pick<JailedProcess, "givesWay"> {
  readonly isFrozen: boolean;
  /** How long it had run in all, when it was last frozen. */
  readonly awakeMilliseconds: number;
  usage(): MemoryUsage;
  killForMemory(cause: MemoryKill): void;
}

/** What the latest check of a jail found. */
interface Reading {
  bytes: number;
  awakeMilliseconds: number;
}

const TICK_MILLISECONDS = 100;
/** Checks disturb a measurement, so a frozen jail gets one only when it has run for this long since the last. */
const UNCHECKED_MILLISECONDS = 40;
/** Or after this many ticks: a guest can arrange a timer that wakes it. */
const TICKS_BETWEEN_FULL_CHECKS = 20;

/** Holds each jail to its limit, and all together to a budget. RLIMIT_DATA holds only each process's private memory. */
export class MemoryWatchdog {
  private readonly readings = new Map<Watched, Reading>();
  private timer?: NodeJS.Timeout;
  private ticks = 0;

  constructor(
    private readonly limitBytes: number,
    private readonly budgetBytes: number,
  ) {}

  watch(jail: Watched): void {
    this.readings.set(jail, { bytes: 0, awakeMilliseconds: 0 });
    this.timer ??= setInterval(() => this.tick(), TICK_MILLISECONDS).unref();
  }

  forget(jail: Watched): void {
    this.readings.delete(jail);
    if (this.readings.size > 0) return;
    clearInterval(this.timer);
    this.timer = undefined;
  }

  private tick(): void {
    const checksAll = ++this.ticks % TICKS_BETWEEN_FULL_CHECKS === 0;
    for (const [jail, reading] of this.readings) {
      const hasRun = jail.awakeMilliseconds - reading.awakeMilliseconds >= UNCHECKED_MILLISECONDS;
      if (checksAll || hasRun || !jail.isFrozen) this.check(jail);
    }
    while (sum(this.readings.values(), ({ bytes }) => bytes) > this.budgetBytes)
      this.kill(this.leastNeeded(), "shared");
  }

  private check(jail: Watched): void {
    const { heldBytes, scratchBytes } = jail.usage();
    this.readings.set(jail, { bytes: heldBytes + scratchBytes, awakeMilliseconds: jail.awakeMilliseconds });
    if (heldBytes > this.limitBytes) this.kill(jail, "own");
  }

  /** Idle spares and compilers go first, then those at work, and a reader's code last. Among equals, the newest. */
  private leastNeeded(): Watched {
    const need = ({ givesWay, isFrozen }: Watched): number => (!givesWay ? 2 : isFrozen ? 0 : 1);
    return least([...this.readings.keys()].reverse(), need)!;
  }

  /** Its memory is as good as free, and must not cost another jail its life. */
  private kill(jail: Watched, cause: MemoryKill): void {
    this.forget(jail);
    jail.killForMemory(cause);
  }
}
