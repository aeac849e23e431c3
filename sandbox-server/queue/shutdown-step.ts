import { log } from "../log";
import { within } from "../within";

/** A shutdown is already the answer to a signal, so no other calls it off. */
const never = new AbortController().signal;

/** One step of a shutdown. If it fails or reaches its limit, that is logged, and the next step follows. */
export async function shutdownStep(
  what: string,
  seconds: number,
  task: () => Promise<unknown>,
): Promise<void> {
  await within(what, seconds, never, task).catch((error: unknown) =>
    log.info({ reason: String(error) }, "a step of the shutdown did not finish"),
  );
}
