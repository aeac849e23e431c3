/** Longer than the server waits for a locked store. */
const ANSWER_SECONDS = 12;
const LONGEST_PAUSE_MS = 20_000;

/**
 * Repeats a request that is safe to repeat, until it succeeds or `leaving` aborts. The pauses grow,
 * and are random, so that a hall does not come back all at once. `onFailure` gets a sentence for the reader.
 */
export async function keepTrying(
  request: (signal: AbortSignal) => Promise<void>,
  leaving: AbortSignal,
  onFailure: (problem: string) => void,
): Promise<void> {
  for (let pause = 2000; !leaving.aborted; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
    const limit = AbortSignal.timeout(ANSWER_SECONDS * 1000);
    try {
      return await request(limit);
    } catch (error) {
      if (!leaving.aborted)
        onFailure(limit.aborted ? "The server did not answer." : (error as Error).message);
    }
    await new Promise((resolve) => setTimeout(resolve, pause * (0.5 + Math.random())));
  }
}
