import { ConcurrencyLimit } from "./request-limits";

/** Enough for several windows, and for connections that have died without a word. */
const SEATS_PER_INSTRUCTOR = 32;

interface SeatCounts {
  screensPerAddress: number;
  watchersPerAddress: number;
}

/** Who may hold a stream open: of a room, as a screen, or of a run, as a watcher. Each holds until its signal aborts. */
export class Seats {
  private readonly screens: ConcurrencyLimit;
  readonly watchers: ConcurrencyLimit;
  /** By host key, and apart from all others, so that no hall can lock its instructor out. */
  private readonly reserved = new ConcurrencyLimit({ inAll: Infinity, perAddress: Infinity }, "");

  constructor({ screensPerAddress, watchersPerAddress }: SeatCounts) {
    const limitOf = (perAddress: number, message: string) =>
      new ConcurrencyLimit({ inAll: 2 * perAddress, perAddress }, message);
    this.screens = limitOf(screensPerAddress, "Too many screens show rooms on this server.");
    this.watchers = limitOf(watchersPerAddress, "Too many people are watching runs on this server.");
  }

  /** `hostKey` is given only once it is known to be the room's. */
  takeScreen(until: AbortSignal, address: string, hostKey?: string): void {
    if (!hostKey || !this.takeReserved(until, hostKey)) this.screens.take(until, address);
  }

  /** `hostKey` is what the caller claims. It counts while that instructor has a screen open. */
  takeWatcher(until: AbortSignal, address: string, hostKey = ""): void {
    const isInstructor = this.reserved.heldBy(hostKey) > 0;
    if (!isInstructor || !this.takeReserved(until, hostKey)) this.watchers.take(until, address);
  }

  private takeReserved(until: AbortSignal, hostKey: string): boolean {
    const isFree = this.reserved.heldBy(hostKey) < SEATS_PER_INSTRUCTOR;
    if (isFree) this.reserved.take(until, hostKey);
    return isFree;
  }
}
