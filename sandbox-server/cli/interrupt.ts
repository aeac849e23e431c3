import { once } from "node:events";

/** Aborts at the first Ctrl+C or SIGTERM, so that work can end cleanly. A second Ctrl+C ends the process at once. */
export function interruptSignal(): AbortSignal {
  const controller = new AbortController();
  let firstAt = Infinity;
  const interrupt = () => {
    // One key press arrives twice under npm: from the terminal, and passed on by npm.
    if (performance.now() - firstAt > 500) process.exit(1);
    firstAt = Math.min(firstAt, performance.now());
    controller.abort();
  };
  process.on("SIGINT", interrupt).on("SIGTERM", interrupt);
  return controller.signal;
}

export async function aborted(signal: AbortSignal): Promise<undefined> {
  if (!signal.aborted) await once(signal, "abort");
  return undefined;
}
