import type { Limits } from "../limits";
import { ConcurrencyLimit } from "./request-limits";

/** Enough for several windows, and for connections that have died without a word. */
const SEATS_PER_INSTRUCTOR = 32;
/** While over half of the reserved seats are taken: a room, its reveal, and both again after a reload. */
const SCARCE_SEATS_PER_INSTRUCTOR = 4;

/** Of the server's connections. The rest are for requests, which can then always get one. */
const SHARES = { screens: 0.3, watchers: 0.5, reserved: 0.1 };

type SeatCounts = Pick<Limits, "screensPerAddress" | "watchersPerAddress">;

/** Who may hold a stream open: of a room, as a screen, or of a run, as a watcher. Each holds until its signal aborts. */
export class Seats {
  private readonly screens: ConcurrencyLimit;
  readonly watchers: ConcurrencyLimit;
  /** By host key, and apart from all others, so that no hall can lock its instructor out. */
  private readonly reserved = new ConcurrencyLimit({ inAll: Infinity, perAddress: Infinity }, "");
  private readonly mostReserved: number;

  constructor({ screensPerAddress, watchersPerAddress }: SeatCounts, connections: number) {
    const limitOf = (perAddress: number, share: number, message: string) =>
      new ConcurrencyLimit(
        { inAll: Math.min(2 * perAddress, Math.round(share * connections)), perAddress },
        message,
      );
    this.mostReserved = SHARES.reserved * connections;
    this.screens = limitOf(screensPerAddress, SHARES.screens, "Too many screens show rooms on this server.");
    this.watchers = limitOf(
      watchersPerAddress,
      SHARES.watchers,
      "Too many people are watching runs on this server.",
    );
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
    // Anyone with the access key can open rooms, so these seats are bounded too.
    const { taken } = this.reserved;
    const most = taken < this.mostReserved / 2 ? SEATS_PER_INSTRUCTOR : SCARCE_SEATS_PER_INSTRUCTOR;
    const isFree = taken < this.mostReserved && this.reserved.heldBy(hostKey) < most;
    if (isFree) this.reserved.take(until, hostKey);
    return isFree;
  }
}
