import type { Command, Launcher } from "../jail/launcher";
import type { Limits } from "../limits";
import { within } from "../within";
import type { Cpu } from "./cpu";
import { Guest, type GuestListener } from "./guest";

/** Lets a run that is next in the queue go first. */
const REFILL_DELAY_MILLISECONDS = 20;
/** A spare that is starting will be ready before a new process, unless it is stuck. */
const STARTING_SPARE_SECONDS = 2;

interface Pool {
  command: Command;
  count: number;
  guests: Guest[];
  /** Settles when the latest start has added a guest, or has failed. */
  started?: Promise<unknown>;
}

/** Processes started ahead of time. Each serves one launch, and none has seen a reader's code before it. */
export class Spares {
  private readonly pools = new Map<string, Pool>();
  private timer?: NodeJS.Timeout;
  private readonly closing = new AbortController();

  constructor(
    private readonly launcher: Launcher,
    private readonly limits: Limits,
    private readonly cpu: Cpu,
  ) {}

  keep(command: Command, count: number): void {
    const key = JSON.stringify(command);
    this.pools.set(key, Object.assign(this.pools.get(key) ?? { command, guests: [] }, { count }));
  }

  /** A spare if there is one, else a new process. It may be frozen. */
  async take(command: Command, listener: GuestListener, signal: AbortSignal): Promise<Guest> {
    const { guests = [], started } = this.pools.get(JSON.stringify(command)) ?? {};
    if (guests.length === 0 && started)
      await within("a spare process", STARTING_SPARE_SECONDS, signal, () => started).catch(() => {});
    for (let spare = guests.shift(); spare; spare = guests.shift()) {
      if (spare.error || spare.process.memoryKill) continue;
      spare.process.givesWay = false;
      spare.listen(listener);
      return spare;
    }
    return Guest.start(this.launcher, command, this.limits, signal, listener);
  }

  /** Stops early when a run begins: that run's end calls for the rest. */
  async refill(): Promise<void> {
    const { signal } = this.closing;
    for (const pool of this.pools.values()) {
      const needed = (): boolean => pool.guests.length < pool.count && this.cpu.isIdle && !signal.aborted;
      const addOne = async (): Promise<void> => {
        if (!needed()) return;
        const added = Guest.start(this.launcher, pool.command, this.limits, signal).then((spare) => {
          spare.process.freeze();
          spare.process.givesWay = true;
          pool.guests.push(spare);
        });
        pool.started = added.catch(() => {});
        await added;
      };
      while (needed()) await this.cpu.backgroundTask("a spare process", addOne, signal);
    }
  }

  refillSoon(): void {
    clearTimeout(this.timer);
    // A runtime that cannot start is reported by the next run that needs it.
    this.timer = setTimeout(() => void this.refill().catch(() => {}), REFILL_DELAY_MILLISECONDS).unref();
  }

  async close(): Promise<void> {
    this.closing.abort();
    const pools = [...this.pools.values()];
    await Promise.all(pools.map(({ started }) => started));
    await Promise.all(pools.flatMap(({ guests }) => guests.splice(0).map((guest) => guest.close())));
  }
}
