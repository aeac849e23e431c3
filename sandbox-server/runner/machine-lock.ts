import { once } from "node:events";
import { connect, createServer, type Socket } from "node:net";
import { addAbortSignal } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { listenerOf } from "../jail/process-tree";
import { SerialQueue, type Lock, type Release } from "../serial-queue";

const HANDOVER_MILLISECONDS = 15;
const ADDRESS_LENGTH = 108;

/**
 * A lock on some cores, shared by every Benchbook process on this machine, whoever runs it. Each core has a name
 * among Linux's abstract sockets: the kernel frees it when its holder dies, and a jail, with no network, cannot
 * reach it. On other systems the lock holds within one process only.
 */
export class MachineLock implements Lock {
  private readonly queue = new SerialQueue();
  private readonly names: string[];
  /** The connections of other processes that wait. */
  private readonly waiting = new Set<Socket>();
  private othersWaited = false;

  constructor(name: string, cores: number[]) {
    // Tests that assert no timing have locks of their own, so that they can run side by side.
    const group = process.env.BENCHBOOK_TEST_LOCKS ?? "";
    // All take the cores in the same order, so none can hold what another needs to go on.
    const names = cores.toSorted((a, b) => a - b).map((core) => `benchbook-${group}${name}-${core}`);
    this.names = process.platform === "linux" ? names : [];
  }

  async take(signal: AbortSignal, onWait?: () => void): Promise<Release> {
    const releases = [await this.queue.take(signal)];
    const releaseAll = (): void => releases.forEach((release) => release());
    try {
      // Otherwise a busy process would always win the lock back.
      if (this.othersWaited) await sleep(HANDOVER_MILLISECONDS);
      this.othersWaited = false;
      for (const name of this.names) releases.unshift(await this.takeCore(name, signal, onWait));
      return releaseAll;
    } catch (error) {
      releaseAll();
      throw error;
    }
  }

  holder(): number | undefined {
    return this.names.map(listenerOf).find((pid) => pid !== undefined && pid !== process.pid);
  }

  isAwaitedElsewhere(): boolean {
    return this.waiting.size > 0;
  }

  private async takeCore(name: string, signal: AbortSignal, onWait?: () => void): Promise<Release> {
    // Some versions of Node pad a shorter name and some do not, and all must mean the same lock.
    const address = `\0${name}`.padEnd(ADDRESS_LENGTH, "\0");
    for (;;) {
      signal.throwIfAborted();
      const release = await this.tryToTake(address);
      if (release) return release;
      const released = untilReleased(address, signal);
      onWait?.();
      await released;
    }
  }

  private async tryToTake(address: string): Promise<Release | undefined> {
    const { waiting } = this;
    const server = createServer((socket) => {
      waiting.add(socket);
      socket
        .on("error", () => {})
        .once("close", () => waiting.delete(socket))
        .resume();
    });
    try {
      await once(server.listen(address), "listening");
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "EADDRINUSE") return undefined;
      throw error;
    }
    return () => {
      this.othersWaited ||= waiting.size > 0;
      server.close();
      for (const socket of waiting) socket.destroy();
      waiting.clear();
    };
  }
}

/** The holder hangs up when it lets go, so waiting takes no CPU. */
function untilReleased(address: string, signal: AbortSignal): Promise<unknown> {
  const socket = addAbortSignal(signal, connect(address));
  return new Promise((resolve) =>
    socket
      .on("error", () => {})
      .once("close", resolve)
      .resume(),
  );
}
