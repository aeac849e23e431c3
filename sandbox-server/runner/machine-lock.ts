import type { Socket } from "node:net";
import { addAbortSignal } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { listenerOf } from "../jail/process-tree";
import { SerialQueue, type Release } from "../serial-queue";
import { connectTo, heldNames, takeName, type HeldName } from "./lock-names";
import { freezeGuestsOf } from "./process-state";

const HANDOVER_MILLISECONDS = 15;
/** How often a waiter looks whether the holder has been suspended. */
const LOOK_MILLISECONDS = 250;

/** What a waiter wants the cores for, from the least urgent. `now`: it lent them, and its guest has woken. */
const needs = ["gap", "turn", "now"] as const;
export type Need = (typeof needs)[number];

export interface Waiter {
  need: Need;
  /** It must wait for another process. */
  onWait?(): void;
  /** It goes on without a holder that is suspended. */
  onPassOver?(pid: number): void;
}

/**
 * A lock on some cores, shared by every Benchbook process on this machine, whoever runs it. Each core has a name
 * among Linux's abstract sockets: the kernel frees it when its holder dies, and a jail, with no network, cannot
 * reach it. On other systems the lock holds within one process only.
 *
 * A suspended holder keeps its name, so a waiter takes the name's next generation. Whoever has been suspended must
 * therefore let go and take the lock again.
 */
export class MachineLock {
  /** Tells the holder that `need` may have risen. */
  onAwaited?: () => void;
  private readonly queue = new SerialQueue();
  private readonly names: string[];
  private readonly waitingHere = new Set<Waiter>();
  private readonly waitingElsewhere = new Map<Socket, Need>();
  private isHeldHere = false;
  private othersWaited = false;
  private passedOver = new Set<string>();

  constructor(name: string, cores: number[]) {
    // Tests that assert no timing have locks of their own, so that they can run side by side.
    const group = process.env.BENCHBOOK_TEST_LOCKS ?? "";
    // All take the cores in the same order, so none can hold what another needs to go on.
    const names = cores.toSorted((a, b) => a - b).map((core) => `benchbook-${group}${name}-${core}`);
    this.names = process.platform === "linux" ? names : [];
  }

  /** That of the most urgent waiter, in this process or in another. */
  get need(): Need | undefined {
    const all = [...[...this.waitingHere].map(({ need }) => need), ...this.waitingElsewhere.values()];
    return needs.findLast((need) => all.includes(need));
  }

  get isInUse(): boolean {
    return this.isHeldHere || this.need !== undefined || this.holder() !== undefined;
  }

  async take(signal: AbortSignal, waiter: Waiter): Promise<Release> {
    this.waitingHere.add(waiter);
    this.onAwaited?.();
    const leaveQueue = await this.queue.take(signal).finally(() => this.waitingHere.delete(waiter));
    try {
      // Otherwise a busy process would always win the lock back.
      if (this.othersWaited && waiter.need !== "now") await sleep(HANDOVER_MILLISECONDS);
      this.othersWaited = false;
      const releaseCores = this.names.length > 0 ? await this.takeCores(signal, waiter) : undefined;
      this.isHeldHere = true;
      return () => {
        this.isHeldHere = false;
        releaseCores?.();
        leaveQueue();
      };
    } catch (error) {
      leaveQueue();
      throw error;
    }
  }

  /** The other process that a waiter waits for, in words. Undefined if there is none. */
  holder(): string | undefined {
    const held = this.held().find(({ pid, isSuspended }) => pid !== process.pid && !isSuspended);
    if (!held) return undefined;
    const pid = held.pid ?? listenerOf(held.name);
    return pid === undefined ? "another process" : `process ${pid}`;
  }

  private async takeCores(signal: AbortSignal, waiter: Waiter): Promise<Release> {
    for (;;) {
      const taken = new Map<string, Release>();
      const release = (): void => {
        this.othersWaited ||= this.waitingElsewhere.size > 0;
        for (const releaseName of taken.values()) releaseName();
        for (const socket of this.waitingElsewhere.keys()) socket.destroy();
        this.waitingElsewhere.clear();
      };
      let rival: HeldName | undefined;
      try {
        for (const name of this.names) taken.set(...(await this.takeCore(name, signal, waiter)));
        // Each looks only after it has taken its own names, so of two in different generations one sees the other.
        const others = this.held().filter(({ name }) => !taken.has(name));
        rival = others.find(({ isSuspended }) => !isSuspended);
        if (!rival) {
          this.passOver(others, waiter);
          return release;
        }
      } catch (error) {
        release();
        throw error;
      }
      release();
      await this.untilFree(rival.name, signal, waiter);
    }
  }

  private async takeCore(first: string, signal: AbortSignal, waiter: Waiter): Promise<[string, Release]> {
    for (let generation = 0; ;) {
      signal.throwIfAborted();
      const name = generation === 0 ? first : `${first}+${generation}`;
      const release = await takeName(name, (socket) => this.addWaiter(socket));
      if (release) return [name, release];
      generation = (await this.untilFree(name, signal, waiter)) === "suspended" ? generation + 1 : 0;
    }
  }

  private addWaiter(socket: Socket): void {
    const note = (need: Need): void => {
      this.waitingElsewhere.set(socket, need);
      this.onAwaited?.();
    };
    socket
      .on("error", () => {})
      .once("close", () => this.waitingElsewhere.delete(socket))
      .once("data", (said) => note(needs.find((need) => need === String(said)) ?? "gap"));
    note("gap");
  }

  /** The holder hangs up when it lets go, so waiting takes next to no CPU. */
  private async untilFree(
    name: string,
    signal: AbortSignal,
    waiter: Waiter,
  ): Promise<"released" | "suspended"> {
    const isSuspended = (): boolean => heldNames((other) => other === name).some((held) => held.isSuspended);
    if (isSuspended()) return "suspended";
    const socket = addAbortSignal(signal, connectTo(name));
    socket.write(waiter.need);
    let looking: NodeJS.Timeout | undefined;
    try {
      return await new Promise((resolve) => {
        looking = setInterval(() => isSuspended() && resolve("suspended"), LOOK_MILLISECONDS);
        // A holder that accepts nobody has a full backlog in the end, and then each attempt fails at once.
        let pause = 0;
        socket
          .on(
            "error",
            ({ code }: NodeJS.ErrnoException) => (pause = code === "EAGAIN" ? LOOK_MILLISECONDS : 0),
          )
          .once("close", () => (pause ? setTimeout(resolve, pause, "released") : resolve("released")))
          .resume();
        waiter.onWait?.();
      });
    } finally {
      clearInterval(looking);
      socket.destroy();
    }
  }

  private passOver(suspended: HeldName[], waiter: Waiter): void {
    const fresh = suspended.filter(({ socket }) => !this.passedOver.has(socket));
    this.passedOver = new Set(suspended.map(({ socket }) => socket));
    for (const pid of new Set(fresh.map(({ pid }) => pid!))) {
      freezeGuestsOf(pid);
      waiter.onPassOver?.(pid);
    }
  }

  /** In any generation. */
  private held(): HeldName[] {
    return heldNames((name) => this.names.includes(name.replace(/\+\d+$/, "")));
  }
}
