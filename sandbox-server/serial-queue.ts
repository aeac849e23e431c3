import { WaitTimeout, within } from "./within";

export type Release = () => void;

export interface Lock {
  /** Calls `onWait` when it must wait for another process. */
  take(signal: AbortSignal, onWait?: () => void): Promise<Release>;
  /** The id of another process that holds it, where that can be known. */
  holder?(): number | undefined;
  /** Whether another process waits for this one to let go. */
  isAwaitedElsewhere?(): boolean;
}

/** Runs a task under a lock. The limit and the signal end the wait for the lock, and never the task. */
export async function holding<T>(
  lock: Lock,
  { what, seconds, signal, onWait }: { what: string; seconds: number; signal: AbortSignal; onWait?(): void },
  task: () => Promise<T>,
): Promise<T> {
  let taken: Promise<Release> | undefined;
  try {
    await within(what, seconds, signal, (waiting) => (taken = lock.take(waiting, onWait))).catch((error) => {
      const holder = !signal.aborted && error instanceof WaitTimeout && lock.holder?.();
      throw holder ? new WaitTimeout(`${what} (held by process ${holder})`, seconds) : error;
    });
    return await task();
  } finally {
    // This also gives back a lock that came just too late.
    taken?.then((release) => release()).catch(() => {});
  }
}

/** A lock within this process, given in the order of asking. One who is called off while waiting leaves at once. */
export class SerialQueue implements Lock {
  private last: Promise<unknown> = Promise.resolve();

  take(signal: AbortSignal): Promise<Release> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const leave = (): void => reject(signal.reason as Error);
      signal.addEventListener("abort", leave, { once: true });
      this.last = this.last.then(async () => {
        signal.removeEventListener("abort", leave);
        if (!signal.aborted) await new Promise<void>((release) => resolve(release));
      });
    });
  }
}
