import type { Command } from "../jail/command";
import type { Launcher } from "../jail/launcher";
import type { Limits } from "../limits";
import type { Cpu } from "./cpu";
import { Guest } from "./guest";

/** Lets a run that is next in the queue go first. */
const REFILL_DELAY_MILLISECONDS = 20;

/** Processes started ahead of time. Each serves one launch, and none has seen a reader's code before it. */
export class Spares {
  private readonly pools = new Map<string, { command: Command; count: number; guests: Guest[] }>();
  private timer?: NodeJS.Timeout;
  private readonly closing = new AbortController();

  constructor(
    private readonly launcher: Launcher,
    private readonly limits: Limits,
    private readonly cpu: Cpu,
  ) {}

  keep(command: Command, count: number): void {
    const key = JSON.stringify(command);
    this.pools.set(key, { command, count, guests: this.pools.get(key)?.guests ?? [] });
  }

  /** A spare if there is one, else a new process. It may be frozen, or still starting. */
  async take(command: Command): Promise<Guest> {
    const guests = this.pools.get(JSON.stringify(command))?.guests ?? [];
    for (let spare = guests.shift(); spare; spare = guests.shift()) if (!spare.error) return spare;
    return Guest.start(this.launcher, command, this.limits);
  }

  /** Stops early when a run begins: that run's end calls for the rest. */
  async refill(): Promise<void> {
    const { signal } = this.closing;
    for (const { command, count, guests } of this.pools.values()) {
      const needed = (): boolean => guests.length < count && this.cpu.isIdle && !signal.aborted;
      while (needed()) {
        await this.cpu.backgroundTask(async () => {
          if (!needed()) return;
          const spare = await Guest.start(this.launcher, command, this.limits);
          if (signal.aborted) return spare.close();
          guests.push(spare);
          await spare.ready;
          if (guests.includes(spare)) spare.process.freeze();
        }, signal);
      }
    }
  }

  refillSoon(): void {
    clearTimeout(this.timer);
    // A runtime that cannot start is reported by the next run that needs it.
    this.timer = setTimeout(() => void this.refill().catch(() => {}), REFILL_DELAY_MILLISECONDS).unref();
  }

  async close(): Promise<void> {
    this.closing.abort();
    await Promise.all(
      [...this.pools.values()].flatMap(({ guests }) => guests.splice(0).map((g) => g.close())),
    );
  }
}
