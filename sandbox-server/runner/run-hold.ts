import { setMaxListeners } from "node:events";
import { takeWithin, type Release } from "../serial-queue";
import { Stopwatch } from "../stopwatch";
import { follow, WaitTimeout } from "../within";
import type { Need } from "./machine-lock";
import type { System } from "./system";

/** A shorter wait for another process is not worth a word. */
const STALL_MILLISECONDS = 2000;

type LockName = keyof System["locks"];
const waitNames = { run: "this machine to be free", turn: "a turn on the processor" };

export interface RunWaiter {
  signal: AbortSignal;
  /** Another process has the machine. */
  onWait(): void;
  onStall?(reason: string | undefined): void;
}

export const passedOver = (pid: number): string =>
  `Process ${pid} holds this machine, but is suspended. Work goes on without it.`;

/** One run's hold on the machine: the run lock throughout, and the turn lock for each turn. */
export class RunHold {
  /** Runs except while the run waits for a lock. */
  readonly stopwatch = new Stopwatch();
  /** Whether the run's processes may be awake. */
  hasMachine = false;
  private readonly ending = new AbortController();
  /** Aborts with the run's own, and when a lock cannot be had. */
  readonly signal = this.ending.signal;
  private readonly unfollow: () => void;
  private readonly held: Partial<Record<LockName, Release>> = {};
  private wantsTurn = false;
  private taking?: Promise<void>;
  private readonly passed = new Set<number>();

  constructor(
    private readonly parts: { locks: System["locks"]; waitSeconds: number; changed(): void },
    private readonly waiter: RunWaiter,
    closing: AbortSignal,
  ) {
    setMaxListeners(0, this.signal);
    this.unfollow = follow(this.ending, waiter.signal, closing);
  }

  /** Waits until it has every lock that it should have. */
  async take(need: Need = "turn"): Promise<void> {
    this.signal.throwIfAborted();
    while (this.missing)
      await (this.taking ??= this.takeMissing(need).finally(() => (this.taking = undefined)));
  }

  takeTurn(need?: Need): Promise<void> {
    this.wantsTurn = true;
    return this.take(need);
  }

  endTurn(): void {
    this.wantsTurn = false;
    this.release("turn");
    this.review();
  }

  /** After a suspension, in which another process may have taken the machine over. */
  takeAgain(): void {
    this.release("turn");
    this.release("run");
    this.hasMachine = false;
    this.review();
    // A failure aborts the signal.
    this.take().catch(() => {});
  }

  /** Tells of something that held the run up, and no longer does. */
  notice(sentence: string): void {
    this.waiter.onStall?.(sentence);
    this.waiter.onStall?.(undefined);
  }

  end(): void {
    this.unfollow();
    this.ending.abort(new Error("The run has ended."));
    this.release("turn");
    this.release("run");
  }

  private get missing(): LockName | undefined {
    if (!this.held.run) return "run";
    return this.wantsTurn && !this.held.turn ? "turn" : undefined;
  }

  private async takeMissing(need: Need): Promise<void> {
    const name = this.missing!;
    this.review();
    try {
      this.held[name] = await this.waitFor(name, need);
    } catch (error) {
      this.ending.abort(error);
      throw error;
    }
    // Much can change during a wait.
    if (this.signal.aborted || (name === "turn" && !(this.held.run && this.wantsTurn))) this.release(name);
    this.signal.throwIfAborted();
    this.review();
  }

  private review(): void {
    this.stopwatch.setRunning(!this.missing);
    this.hasMachine ||= !this.missing;
    this.parts.changed();
  }

  private async waitFor(name: LockName, need: Need): Promise<Release> {
    const { waiter, signal } = this;
    const [lock, seconds] = [this.parts.locks[name], this.parts.waitSeconds];
    let stall: string | undefined;
    const looking = setInterval(() => {
      const holder = lock.holder();
      const reason = holder && `Waiting for ${waitNames[name]}: ${holder} holds it, and is not suspended.`;
      if (reason && reason !== stall) waiter.onStall?.((stall = reason));
    }, STALL_MILLISECONDS);
    const onPassOver = (pid: number): void => {
      if (!this.passed.has(pid)) this.notice(passedOver(pid));
      this.passed.add(pid);
    };
    try {
      return await takeWithin({ what: waitNames[name], seconds, signal }, (waiting) =>
        lock.take(waiting, { need, onPassOver, onWait: () => name === "run" && waiter.onWait() }),
      );
    } catch (error) {
      const holder = !signal.aborted && error instanceof WaitTimeout && lock.holder();
      throw holder ? new WaitTimeout(`${waitNames[name]} (held by ${holder})`, seconds) : error;
    } finally {
      clearInterval(looking);
      if (stall) waiter.onStall?.(undefined);
    }
  }

  private release(name: LockName): void {
    this.held[name]?.();
    this.held[name] = undefined;
  }
}
