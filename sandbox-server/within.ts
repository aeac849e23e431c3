/** A wait that reached its limit. */
export class WaitTimeout extends Error {
  constructor(
    readonly what: string,
    readonly seconds: number,
  ) {
    super(`Waited ${seconds} s for ${what}, which is the limit.`);
  }
}

/** The signal of a wait that must not be called off, such as a clean-up. */
export const never = (): AbortSignal => new AbortController().signal;

/**
 * Waits for a task, but no longer than the limit and only until the signal aborts. Then it rejects at once,
 * and the task's own signal tells the task to stop. `what` completes "Waited 5 s for".
 */
export async function within<T>(
  what: string,
  seconds: number,
  signal: AbortSignal,
  task: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  signal.throwIfAborted();
  // In Node 20, AbortSignal.any would leave a little memory in a long-lived signal for each wait.
  const own = new AbortController();
  const passOn = (): void => own.abort(signal.reason);
  signal.addEventListener("abort", passOn);
  const timer = setTimeout(() => own.abort(new WaitTimeout(what, seconds)), seconds * 1000);
  try {
    return await new Promise<T>((resolve, reject) => {
      own.signal.addEventListener("abort", () => reject(own.signal.reason));
      task(own.signal).then(resolve, reject);
    });
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", passOn);
  }
}
