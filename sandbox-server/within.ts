import type { Stopwatch } from "./stopwatch";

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
 * Aborts a controller with the first of these signals, until the function that it gives is called. In Node 20,
 * AbortSignal.any would leave a little memory in a long-lived signal each time.
 */
export function follow(controller: AbortController, ...signals: AbortSignal[]): () => void {
  const passOn = (): void => controller.abort(signals.find(({ aborted }) => aborted)?.reason);
  for (const signal of signals) signal.addEventListener("abort", passOn);
  if (signals.some(({ aborted }) => aborted)) passOn();
  return () => signals.forEach((signal) => signal.removeEventListener("abort", passOn));
}

/**
 * Waits for a task, but no longer than the limit and only until the signal aborts. Then it rejects at once,
 * and the task's own signal tells the task to stop. `what` completes "Waited 5 s for". With a stopwatch, the
 * limit is in its time.
 */
export async function within<T>(
  what: string,
  seconds: number,
  signal: AbortSignal,
  task: (signal: AbortSignal) => Promise<T>,
  stopwatch?: Stopwatch,
): Promise<T> {
  signal.throwIfAborted();
  const own = new AbortController();
  const unfollow = follow(own, signal);
  const expire = (): void => own.abort(new WaitTimeout(what, seconds));
  const timer = stopwatch ? undefined : setTimeout(expire, seconds * 1000);
  const cancelAlarm = stopwatch?.after(seconds * 1000, expire);
  try {
    return await new Promise<T>((resolve, reject) => {
      own.signal.addEventListener("abort", () => reject(own.signal.reason));
      task(own.signal).then(resolve, reject);
    });
  } finally {
    clearTimeout(timer);
    cancelAlarm?.();
    unfollow();
  }
}

/** Like `within`, until the first of some signals aborts. */
export function withinEither<T>(
  what: string,
  seconds: number,
  signals: AbortSignal[],
  task: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const either = new AbortController();
  const unfollow = follow(either, ...signals);
  return within(what, seconds, either.signal, task).finally(unfollow);
}
