import { RateLimiterMemory } from "rate-limiter-flexible";
import type { Limits } from "../limits";
import type { Caller } from "../queue/scheduler/state";
import { Refusal } from "./refusal";

type Refund = () => Promise<void>;

/** Allows each key so many points in the minute that follows its first request. What it refuses does not count. */
export class RateLimit {
  private readonly limiter: RateLimiterMemory;

  constructor(
    private readonly perMinute: number,
    private readonly message: string,
  ) {
    this.limiter = new RateLimiterMemory({ points: perMinute, duration: 60 });
  }

  /** Counts the points for a task, and gives them back if it fails: a refusal costs nobody their allowance. */
  async spend<Value>(key: string, task: () => Value | Promise<Value>, points = 1): Promise<Value> {
    const refund = await this.count(key, points);
    try {
      return await task();
    } catch (error) {
      await refund();
      throw error;
    }
  }

  async count(key: string, wanted = 1): Promise<Refund> {
    // A request that is worth more than a minute's points takes them all. It could otherwise never pass.
    const points = Math.min(wanted, this.perMinute);
    const { consumedPoints, msBeforeNext } = await this.limiter.penalty(key, points);
    const minuteEndsAt = Date.now() + msBeforeNext;
    const refund = async (): Promise<void> => {
      if (Date.now() < minuteEndsAt) await this.limiter.reward(key, points);
    };
    if (consumedPoints <= this.perMinute) return refund;
    await refund();
    throw new Refusal(429, this.message, Math.ceil(msBeforeNext / 1000));
  }
}

/** Counts a request against its browser, and against its address. `unnamed` is for callers that name none. */
class CallerRateLimit {
  constructor(private readonly limits: { address: RateLimit; browser: RateLimit; unnamed?: RateLimit }) {}

  spend<Value>({ address, browser }: Caller, task: () => Value | Promise<Value>, points = 1): Promise<Value> {
    const { limits } = this;
    // The address comes second, so that one browser's flood never takes from its class, even for a moment.
    const spendOfAddress = () => limits.address.spend(address, task, points);
    if (browser) return limits.browser.spend(`${address} ${browser}`, spendOfAddress, points);
    return limits.unnamed?.spend(address, spendOfAddress, points) ?? spendOfAddress();
  }

  count(caller: Caller, points = 1): Promise<void> {
    return this.spend(caller, () => {}, points);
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

/** An address is often a whole hall. */
export const SAVES_PER_MINUTE = { browser: 20, address: 3000 };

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

  spendBytes<Value>(caller: Caller, bytes: number, save: () => Value | Promise<Value>): Promise<Value> {
    return this.spend(caller, save, Math.ceil(bytes / SAVE_BYTES));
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
    if (this.taken >= this.most.inAll || this.heldBy(address) >= this.most.perAddress)
      throw new Refusal(429, this.messageWhenFull, 2);
    if (until.aborted) return;
    this.add(address, 1);
    until.addEventListener("abort", () => this.add(address, -1), { once: true });
  }

  heldBy(address: string): number {
    return this.takenBy.get(address) ?? 0;
  }

  private add(address: string, change: number): void {
    this.taken += change;
    const held = this.heldBy(address) + change;
    if (held > 0) this.takenBy.set(address, held);
    else this.takenBy.delete(address);
  }
}
