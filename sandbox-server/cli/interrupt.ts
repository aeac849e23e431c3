import { once } from "node:events";

/** One signal arrives twice under npm: from the terminal or the service manager, and passed on by npm. */
const ECHO_MILLISECONDS = 500;

/** Aborts at the first Ctrl+C or SIGTERM, so that work can end cleanly. A second of either ends the process at once. */
export function interruptSignal(): AbortSignal {
  const controller = new AbortController();
  let first: { name: string; at: number } | undefined;
  const interrupt = (name: string) => {
    first ??= { name, at: performance.now() };
    if (name !== first.name || performance.now() - first.at > ECHO_MILLISECONDS) process.exit(1);
    controller.abort();
  };
  process.on("SIGINT", interrupt).on("SIGTERM", interrupt);
  return controller.signal;
}

export async function aborted(signal: AbortSignal): Promise<undefined> {
  if (!signal.aborted) await once(signal, "abort");
  return undefined;
}
