import { within } from "./within";

export type Release = () => void;

/** Waits for a lock, with a limit and a name. */
export async function takeWithin(
  { what, seconds, signal }: { what: string; seconds: number; signal: AbortSignal },
  take: (signal: AbortSignal) => Promise<Release>,
): Promise<Release> {
  let taken: Promise<Release> | undefined;
  try {
    return await within(what, seconds, signal, (waiting) => (taken = take(waiting)));
  } catch (error) {
    // A lock that came just too late is given back.
    taken?.then((release) => release()).catch(() => {});
    throw error;
  }
}

/** A lock within this process, given in the order of asking. One who is called off while waiting leaves at once. */
export class SerialQueue {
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
