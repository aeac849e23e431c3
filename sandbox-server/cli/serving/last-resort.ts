import { descendantsOf, signalAll } from "../../jail/process-tree";
import { log } from "../../log";

/** More than the steps of a shutdown may take together, and less than Docker's wait before it kills. */
const EXIT_SECONDS = 8;
const FLUSH_SECONDS = 0.5;

/** Ends this process soon after the signal, whatever it still waits for, and with it every process that it started. */
export function exitSoonAfter(signal: AbortSignal): void {
  const arm = (): void => {
    // Their watchers would end them a moment later, but none should be left when this process has gone.
    process.once("exit", () => signalAll(descendantsOf(process.pid), "SIGKILL"));
    setTimeout(() => {
      log.error(`the shutdown took over ${EXIT_SECONDS} s, so it was cut short`);
      process.exit(1);
    }, EXIT_SECONDS * 1000).unref();
  };
  signal.addEventListener("abort", arm, { once: true });
}

/** After a shutdown, output that nobody reads is not worth a wait. */
export function exitOnceFlushed(): void {
  setTimeout(() => process.exit(), FLUSH_SECONDS * 1000).unref();
}
