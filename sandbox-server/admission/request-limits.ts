import { RateLimiterMemory, type RateLimiterRes } from "rate-limiter-flexible";
import type { Limits } from "../limits";
import type { Caller } from "../queue/scheduler/state";
import { Refusal } from "./refusal";

/** Allows each key so many points in the minute that follows its first request. What it refuses does not count. */
export class RateLimit {
  private readonly limiter: RateLimiterMemory;

  constructor(
    private readonly perMinute: number,
    private readonly message: string,
  ) {
    this.limiter = new RateLimiterMemory({ points: perMinute, duration: 60 });
  }

  async count(key: string, points = 1): Promise<void> {
    await this.limiter.consume(key, this.capped(points)).catch(async ({ msBeforeNext }: RateLimiterRes) => {
      await this.refund(key, points);
      throw new Refusal(429, this.message, Math.ceil(msBeforeNext / 1000));
    });
  }

  async refund(key: string, points: number): Promise<void> {
    await this.limiter.reward(key, this.capped(points));
  }

  /** A request that is worth more than a minute's points takes them all. It could otherwise never pass. */
  private capped(points: number): number {
    return Math.min(points, this.perMinute);
  }
}

/** Counts a request against its address, and against its browser. `unnamed` is for callers that name none. */
class CallerRateLimit {
  constructor(private readonly limits: { address: RateLimit; browser: RateLimit; unnamed?: RateLimit }) {}

  async count({ address, browser }: Caller, points = 1): Promise<void> {
    const { limits } = this;
    await limits.address.count(address, points);
    try {
      if (browser) await limits.browser.count(`${address} ${browser}`, points);
      else await limits.unnamed?.count(address, points);
    } catch (refusal) {
      // Or one browser could use up the limit of its whole class.
      await limits.address.refund(address, points);
      throw refusal;
    }
  }
}

export class RunRateLimit extends CallerRateLimit {
  constructor({ runsPerMinute, runsPerMinutePerAddress }: Limits) {
    const fromAddress = "Too many runs were asked for from your address in the last minute.";
    super({
      address: new RateLimit(runsPerMinutePerAddress, fromAddress),
      browser: new RateLimit(
        runsPerMinute,
        `You asked for ${runsPerMinute} runs within a minute, which is the limit.`,
      ),
      unnamed: new RateLimit(Math.ceil(runsPerMinutePerAddress / 2), fromAddress),
    });
  }
}

/** An address is often a whole class, so it gets what fifty browsers do. */
export const SAVES_PER_MINUTE = { browser: 20, address: 1000 };

/** Anything larger counts as several saves. */
const SAVE_BYTES = 256 * 1024;

/** How fast the store may be filled. */
export class SaveRateLimit extends CallerRateLimit {
  constructor() {
    const limitOf = (who: keyof typeof SAVES_PER_MINUTE) =>
      new RateLimit(
        SAVES_PER_MINUTE[who],
        `This ${who} has saved too much in a short time. Try again in a minute.`,
      );
    super({ address: limitOf("address"), browser: limitOf("browser") });
  }

  countBytes(caller: Caller, bytes: number): Promise<void> {
    return this.count(caller, Math.ceil(bytes / SAVE_BYTES));
  }
}

/** Bounds how many requests of one kind are open at once. Each counts until its signal aborts. */
export class ConcurrencyLimit {
  taken = 0;
  private readonly takenBy = new Map<string, number>();

  constructor(
    /** An address gets less than all, so that it cannot shut out the others. */
    private readonly most: { inAll: number; perAddress: number },
    private readonly messageWhenFull: string,
  ) {}

  take(until: AbortSignal, address: string): void {
    if (this.taken >= this.most.inAll || (this.takenBy.get(address) ?? 0) >= this.most.perAddress)
      throw new Refusal(429, this.messageWhenFull, 2);
    if (until.aborted) return;
    this.add(address, 1);
    until.addEventListener("abort", () => this.add(address, -1), { once: true });
  }

  private add(address: string, change: number): void {
    this.taken += change;
    const held = (this.takenBy.get(address) ?? 0) + change;
    if (held > 0) this.takenBy.set(address, held);
    else this.takenBy.delete(address);
  }
}
