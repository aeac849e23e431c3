import { setTimeout as sleep } from "node:timers/promises";
import lockfile from "proper-lockfile";
import { within } from "../within";
import { SETUP_SECONDS } from "./run-tool";

/** The holder renews its lock often. One that has gone this long without is dead or suspended. */
const STALE_MILLISECONDS = 10_000;
const RETRY_MILLISECONDS = 100;

/**
 * Does some work while no other process is at it. The lock only saves doing it twice: a process that stands still
 * loses it, so that it holds nobody up, and the work must be safe even then.
 */
export async function withLock<T>(
  path: string,
  signal: AbortSignal,
  onWait: () => void,
  work: () => Promise<T>,
): Promise<T> {
  if (isLocked(path)) onWait();
  let lost = false;
  const release = await acquire(path, signal, () => (lost = true));
  try {
    return await work();
  } finally {
    if (!lost) await release();
  }
}

function isLocked(path: string): boolean {
  return lockfile.checkSync(path, { realpath: false, stale: STALE_MILLISECONDS });
}

async function acquire(
  path: string,
  signal: AbortSignal,
  onCompromised: () => void,
): Promise<() => Promise<void>> {
  const options = { realpath: false, stale: STALE_MILLISECONDS, update: 1000, onCompromised };
  // The library's own retries would also wait out errors that never pass, such as a folder we may not write.
  for (;;) {
    signal.throwIfAborted();
    try {
      return await lockfile.lock(path, options);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ELOCKED") throw error;
    }
    await within(`another set-up of ${path}`, SETUP_SECONDS, signal, async (signal) => {
      do await sleep(RETRY_MILLISECONDS, undefined, { signal });
      while (isLocked(path));
    });
  }
}
