import { setTimeout as sleep } from "node:timers/promises";
import { never, within } from "../../sandbox-server/within";

/** Asks again until there is an answer. Whatever is awaited for this long has stalled. */
export function until<Answer>(
  what: string,
  ask: (signal: AbortSignal) => Promise<Answer | undefined | false> | Answer | undefined | false,
  seconds = 150,
): Promise<Answer> {
  return within(what, seconds, never(), async (signal) => {
    for (;;) {
      const answer = await ask(signal);
      if (answer) return answer;
      await sleep(200, undefined, { signal });
    }
  });
}
