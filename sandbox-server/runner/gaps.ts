import { takeWithin } from "../serial-queue";
import type { Priority } from "./claim";
import type { MachineLock } from "./machine-lock";

/** The longest that one who needs the cores waits for a gap to end. */
const GAP_MILLISECONDS = 300;
/** Editors may hold up runs for this long at once, and from then on for a share of the time. */
const ALLOWANCE = { milliseconds: 600, share: 0.04 };
/** Less would not be enough for any answer. */
const SHORTEST_GAP_MILLISECONDS = 100;
/** A run that has not asked for the cores again within this time is busy with something else, or asleep. */
const QUIET_MILLISECONDS = 40;
/** Between attempts at a gap that nobody waits for. */
const REST_MILLISECONDS = 400;

export interface GapParts {
  lock: MachineLock;
  /** Whether any claim has this priority. */
  isClaimed(priority: Priority): boolean;
  /** Called when `allows` may give other answers. */
  changed(): void;
  onPassOver(pid: number): void;
  waitSeconds: number;
  closing: AbortSignal;
}

/** Holds the turn lock for all work that is not a run's. That work goes on side by side, and is frozen between gaps. */
export class Gaps {
  private openTo: Priority[] = [];
  private isServing = false;
  private isLost = false;
  private allowance = { milliseconds: ALLOWANCE.milliseconds, at: performance.now() };
  private endedByRunAt = -Infinity;
  private wake?: () => void;

  constructor(private readonly parts: GapParts) {
    parts.lock.onAwaited = () => this.wake?.();
    parts.closing.addEventListener("abort", () => this.wake?.());
  }

  allows(priority: Priority): boolean {
    return this.openTo.includes(priority);
  }

  /** Call it when the claims have changed. */
  review(): void {
    this.wake?.();
    if (!this.isServing && this.isWanted) void this.serve();
  }

  /** Ends the present gap, since another process may have taken the lock over. */
  lose(): void {
    this.isLost = true;
    this.open([]);
    this.wake?.();
  }

  private get isWanted(): boolean {
    const { isClaimed, closing } = this.parts;
    return !closing.aborted && (isClaimed("editor") || isClaimed("background"));
  }

  private get sinceRun(): number {
    return performance.now() - this.endedByRunAt;
  }

  /** How long a run would have to wait for a gap that began now. */
  private get grace(): number {
    const { milliseconds, at } = this.allowance;
    const now = performance.now();
    const left = Math.min(ALLOWANCE.milliseconds, milliseconds + (now - at) * ALLOWANCE.share);
    this.allowance = { milliseconds: left, at: now };
    const isOwed = left >= SHORTEST_GAP_MILLISECONDS && this.parts.isClaimed("editor");
    return isOwed ? Math.min(left, GAP_MILLISECONDS) : 0;
  }

  private async serve(): Promise<void> {
    this.isServing = true;
    while (this.isWanted) {
      const rest = REST_MILLISECONDS - this.sinceRun;
      if (rest > 0 && this.grace === 0) await this.pause(rest);
      // Each who waits for a gap has a limit of its own, and reports it.
      else await this.holdOneGap().catch(() => (this.isWanted ? this.pause(REST_MILLISECONDS) : undefined));
    }
    this.isServing = false;
  }

  private async holdOneGap(): Promise<void> {
    const { lock, waitSeconds, closing, onPassOver } = this.parts;
    const wait = { what: "a gap", seconds: waitSeconds, signal: closing };
    const release = await takeWithin(wait, (waiting) => lock.take(waiting, { need: "gap", onPassOver }));
    this.isLost = false;
    try {
      await this.keepOpen();
    } finally {
      this.open([]);
      release();
    }
  }

  private async keepOpen(): Promise<void> {
    const { lock, isClaimed } = this.parts;
    const [start, { grace }] = [performance.now(), this];
    const quiet = this.sinceRun < 2 * REST_MILLISECONDS ? QUIET_MILLISECONDS : 0;
    while (this.isWanted && !this.isLost) {
      const { need } = lock;
      const before = performance.now();
      const age = before - start;
      if (need === "turn" || need === "now") {
        this.endedByRunAt = before;
        if (need === "now" || age >= grace || !isClaimed("editor")) return;
        await this.stayOpen(["editor"], grace - age);
        this.allowance.milliseconds -= Math.min(performance.now() - before, grace);
      } else if (age < quiet) await this.stayOpen(grace > 0 ? ["editor"] : [], quiet - age);
      // Another process that only wants a gap takes turns with this one.
      else if (need && age >= GAP_MILLISECONDS) return;
      else await this.stayOpen(["editor", "background"], need ? GAP_MILLISECONDS - age : undefined);
    }
  }

  private stayOpen(to: Priority[], milliseconds?: number): Promise<void> {
    this.open(to);
    return this.pause(milliseconds);
  }

  private open(to: Priority[]): void {
    if (to.length === this.openTo.length) return;
    this.openTo = to;
    this.parts.changed();
  }

  /** Ends early when the claims or the lock's waiters change. */
  private pause(milliseconds?: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = milliseconds === undefined ? undefined : setTimeout(resolve, Math.ceil(milliseconds));
      this.wake = () => {
        clearTimeout(timer);
        this.wake = undefined;
        resolve();
      };
    });
  }
}
