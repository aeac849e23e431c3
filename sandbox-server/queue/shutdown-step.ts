import { log } from "../log";
import { never, within } from "../within";

/** One step of a shutdown, which nothing calls off. A failure or its limit is logged, and the next step follows. */
export async function shutdownStep(
  what: string,
  seconds: number,
  task: () => Promise<unknown>,
): Promise<void> {
  await within(what, seconds, never(), task).catch((error: unknown) =>
    log.info({ reason: String(error) }, "a step of the shutdown did not finish"),
  );
}
