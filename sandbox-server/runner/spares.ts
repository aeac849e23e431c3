import type { Command } from "../jail/launcher";
import { within } from "../within";
import type { Claim } from "./claim";
import { Guest, type GuestListener, type GuestParts } from "./guest";

/** Lets a run that is next in the queue go first. */
const REFILL_DELAY_MILLISECONDS = 20;
/** A spare that is starting will be ready before a new process, unless it is stuck. */
const STARTING_SPARE_SECONDS = 1;

interface Pool {
  command: Command;
  count: number;
  guests: Guest[];
  /** `over` settles when it has added a guest, or has failed. */
  starting?: { claim: Claim; over: Promise<unknown> };
}

const isAlive = ({ error, process }: Guest): boolean => !error && !process.memoryKill;

/** Processes started ahead of time. Each serves one launch, and none has seen a reader's code before it. */
export class Spares {
  private readonly pools = new Map<string, Pool>();
  private timer?: NodeJS.Timeout;

  constructor(private readonly parts: GuestParts) {}

  keep(command: Command, count: number): void {
    const key = JSON.stringify(command);
    this.pools.set(key, Object.assign(this.pools.get(key) ?? { command, guests: [] }, { count }));
  }

  /** A spare if there is one, else a new process. It may be frozen. */
  async take(command: Command, listener: GuestListener, signal: AbortSignal): Promise<Guest> {
    const pool = this.pools.get(JSON.stringify(command));
    const starting = pool?.starting;
    if (starting && pool.guests.length === 0) {
      starting.claim.ask("run");
      await within("a spare process", STARTING_SPARE_SECONDS, signal, () => starting.over).catch(() => {});
      if (pool.starting === starting) starting.claim.ask("idle");
    }
    for (let spare = pool?.guests.shift(); spare; spare = pool?.guests.shift()) {
      if (!isAlive(spare)) continue;
      spare.process.givesWay = false;
      spare.listen(listener);
      return spare;
    }
    return Guest.start(this.parts, command, this.parts.cpu.claim("run"), signal, listener);
  }

  /** Stops early when a run begins: that run's end calls for the rest. */
  async refill(): Promise<void> {
    const { cpu } = this.parts;
    for (const pool of this.pools.values()) {
      // Only once: on a small machine, each new spare may cost another its life.
      pool.guests = pool.guests.filter(isAlive);
      while (pool.guests.length < pool.count && cpu.isIdle && !cpu.closing.aborted)
        await (pool.starting?.over ?? this.addOne(pool));
    }
  }

  refillSoon(): void {
    clearTimeout(this.timer);
    // A runtime that cannot start is reported by the next run that needs it.
    this.timer = setTimeout(() => void this.refill().catch(() => {}), REFILL_DELAY_MILLISECONDS).unref();
  }

  /** After the CPU has closed, which ends those that are starting. */
  async close(): Promise<void> {
    const pools = [...this.pools.values()];
    await Promise.all(pools.map(({ starting }) => starting?.over));
    await Promise.all(pools.flatMap(({ guests }) => guests.splice(0).map((guest) => guest.close())));
  }

  private addOne(pool: Pool): Promise<void> {
    const { cpu } = this.parts;
    const claim = cpu.claim("idle");
    const added = Guest.start(this.parts, pool.command, claim, cpu.closing)
      .then((spare) => {
        spare.freeze();
        spare.process.givesWay = true;
        pool.guests.push(spare);
      })
      .finally(() => (pool.starting = undefined));
    pool.starting = { claim, over: added.catch(() => {}) };
    return added;
  }
}
