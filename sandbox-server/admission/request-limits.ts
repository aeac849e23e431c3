import { RateLimiterMemory } from "rate-limiter-flexible";
import type { Limits } from "../limits";
import type { Caller } from "../queue/scheduler/state";
import { Refusal } from "./refusal";

/** Gives back what was taken of an allowance. */
export type Refund = () => void;

/** An allowance that each `Key` has of its own. */
abstract class Allowance<Key> {
  /** Refuses if too little is left, and then takes nothing. */
  abstract take(key: Key, points?: number): Promise<Refund>;

  /** Takes the points for a task, and gives them back if it fails: a refusal costs nobody their allowance. */
  async spend<Value>(key: Key, task: () => Value | Promise<Value>, points = 1): Promise<Value> {
    const refund = await this.take(key, points);
    try {
      return await task();
    } catch (error) {
      refund();
      throw error;
    }
  }
}

/** Allows each key so many points in the minute that follows its first request. */
export class RateLimit extends Allowance<string> {
  private readonly limiter: RateLimiterMemory;

  constructor(
    private readonly perMinute: number,
    private readonly message: string,
  ) {
    super();
    this.limiter = new RateLimiterMemory({ points: perMinute, duration: 60 });
  }

  async take(key: string, wanted = 1): Promise<Refund> {
    // A request that is worth more than a minute's points takes them all. It could otherwise never pass.
    const points = Math.min(wanted, this.perMinute);
    const { consumedPoints, msBeforeNext } = await this.limiter.penalty(key, points);
    const minuteEndsAt = Date.now() + msBeforeNext;
    const refund: Refund = () => {
      if (Date.now() < minuteEndsAt) void this.limiter.reward(key, points);
    };
    if (consumedPoints <= this.perMinute) return refund;
    refund();
    throw new Refusal(429, this.message, Math.ceil(msBeforeNext / 1000));
  }
}

/** Counts a request against its browser and its address. Callers that name no browser share half of their address's. */
class CallerRateLimit extends Allowance<Caller> {
  private readonly address: RateLimit;
  private readonly unnamed: RateLimit;

  constructor(
    private readonly browser: RateLimit,
    perAddress: number,
    messageForAddress: string,
  ) {
    super();
    this.address = new RateLimit(perAddress, messageForAddress);
    this.unnamed = new RateLimit(Math.ceil(perAddress / 2), messageForAddress);
  }

  async take({ address, browser }: Caller, points = 1): Promise<Refund> {
    // The address comes second, so that one browser's flood never takes from its class, even for a moment.
    const refundOwn = await (browser
      ? this.browser.take(`${address} ${browser}`, points)
      : this.unnamed.take(address, points));
    const refundAddress = await this.address.take(address, points).catch((refusal: unknown) => {
      refundOwn();
      throw refusal;
    });
    return () => {
      refundOwn();
      refundAddress();
    };
  }
}

export class RunRateLimit extends CallerRateLimit {
  constructor({ runsPerMinute, runsPerMinutePerAddress }: Limits) {
    super(
      new RateLimit(
        runsPerMinute,
        `You asked for ${runsPerMinute} runs within a minute, which is the limit.`,
      ),
      runsPerMinutePerAddress,
      "Too many runs were asked for from your address in the last minute.",
    );
  }
}

export const SAVES_PER_MINUTE = { browser: 20 };

/** Anything larger counts as several saves. */
const SAVE_BYTES = 256 * 1024;

/** How fast the store may be filled. */
export class SaveRateLimit extends CallerRateLimit {
  constructor({ savesPerMinutePerAddress }: Limits) {
    const tooMuch = (who: string) => `This ${who} has saved too much in a short time. Try again in a minute.`;
    super(
      new RateLimit(SAVES_PER_MINUTE.browser, tooMuch("browser")),
      savesPerMinutePerAddress,
      tooMuch("address"),
    );
  }

  takeBytes(caller: Caller, bytes: number): Promise<Refund> {
    return this.take(caller, Math.ceil(bytes / SAVE_BYTES));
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
