import { once } from "node:events";
import { connect, createServer, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { SerialQueue } from "../serial-queue";

const HANDOVER_MILLISECONDS = 15;
const ADDRESS_LENGTH = 108;

/**
 * A lock shared by every Benchbook process on this machine, whoever runs it. It is a name among Linux's
 * abstract sockets: the kernel frees it when its holder dies, and a jail, with no network, cannot reach it.
 * On other systems it holds within one process only.
 */
export class MachineLock {
  private readonly queue = new SerialQueue();
  private readonly address: string;
  private othersWaited = false;

  constructor(name: string) {
    // Tests that assert no timing have locks of their own, so that they can run side by side.
    const group = process.env.BENCHBOOK_TEST_LOCKS ?? "";
    // Some versions of Node pad a shorter name and some do not, and all must mean the same lock.
    this.address = `\0benchbook-${group}${name}`.padEnd(ADDRESS_LENGTH, "\0");
  }

  hold<T>(task: () => Promise<T>, signal?: AbortSignal, onWait?: () => void): Promise<T> {
    return this.queue.run(async () => {
      if (process.platform !== "linux") return task();
      const release = await this.acquire(signal, onWait);
      try {
        return await task();
      } finally {
        release();
      }
    }, signal);
  }

  private async acquire(signal?: AbortSignal, onWait?: () => void): Promise<() => void> {
    // Otherwise a busy process would always win the lock back.
    if (this.othersWaited) await sleep(HANDOVER_MILLISECONDS);
    for (;;) {
      signal?.throwIfAborted();
      const release = await this.tryToTake();
      if (release) return release;
      const released = this.released(signal);
      onWait?.();
      await released;
    }
  }

  private async tryToTake(): Promise<(() => void) | undefined> {
    const waiting: Socket[] = [];
    const server = createServer((socket) => waiting.push(socket.on("error", () => {})));
    try {
      await once(server.listen(this.address), "listening");
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "EADDRINUSE") return undefined;
      throw error;
    }
    return () => {
      this.othersWaited = waiting.length > 0;
      server.close();
      for (const socket of waiting) socket.destroy();
    };
  }

  /** The holder hangs up when it lets go, so waiting takes no CPU. */
  private released(signal?: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      const socket = connect(this.address);
      const hangUp = (): void => void socket.destroy();
      signal?.addEventListener("abort", hangUp);
      if (signal?.aborted) hangUp();
      socket.on("error", hangUp).resume();
      socket.once("close", () => {
        signal?.removeEventListener("abort", hangUp);
        resolve();
      });
    });
  }
}

/** One lock for each core, so that processes wait for each other only where they have a core in common. */
export class CoreLocks {
  private readonly locks: MachineLock[];

  constructor(name: string, cores: number[]) {
    // All take them in the same order, so none can hold what another needs to go on.
    this.locks = cores.toSorted((a, b) => a - b).map((core) => new MachineLock(`${name}-${core}`));
  }

  hold<T>(task: () => Promise<T>, signal?: AbortSignal, onWait?: () => void): Promise<T> {
    return this.locks.reduceRight((inner, lock) => () => lock.hold(inner, signal, onWait), task)();
  }
}
