import { Refusal } from "./refusal";

/** Bounds how many requests of one kind are open at once. Each holds its seat until its signal aborts. */
export class ConcurrencyLimit {
  taken = 0;
  private readonly takenBy = new Map<string, number>();

  constructor(
    private readonly count: number,
    private readonly messageWhenFull: string,
    /** Less than `count`, so that one address cannot take them all. */
    private readonly perAddress = count,
  ) {}

  take(until: AbortSignal, address = ""): void {
    if (this.taken >= this.count || (this.takenBy.get(address) ?? 0) >= this.perAddress)
      throw new Refusal(429, this.messageWhenFull, 2);
    if (until.aborted) return;
    this.add(address, 1);
    until.addEventListener("abort", () => this.add(address, -1), { once: true });
  }

  private add(address: string, seats: number): void {
    this.taken += seats;
    const held = (this.takenBy.get(address) ?? 0) + seats;
    if (held > 0) this.takenBy.set(address, held);
    else this.takenBy.delete(address);
  }
}
