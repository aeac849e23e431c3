import { z } from "zod";
import type { RunRequest } from "../../../core/request";
import { fetchWithin } from "../../waiting/fetch-within";
import { browserId } from "../browser-id";
import { post } from "./http";
import { RunFeed, runUrl, type FollowedRun } from "./run-feed";

type Report = (run: FollowedRun) => void;

const DETACH_SECONDS = 3;
const acceptedSchema = z.object({ id: z.string() });

/** A new run waits for the last Stop to arrive, or it would join the very run that it replaces. */
let detaching: Promise<unknown> = Promise.resolve();

/**
 * Starts a run and reports on it until it is done; the signal stops it.
 * Rejects, with a sentence for the reader, only if the sandbox did not take the run.
 */
export async function followRun(
  address: string,
  request: RunRequest,
  signal: AbortSignal,
  report: Report,
): Promise<void> {
  const feed = new RunFeed(report);
  const endEarly = (): void => feed.end({ status: "cancelled" });
  signal.addEventListener("abort", endEarly);
  await detaching;
  if (signal.aborted) return endEarly();
  // The request is not aborted: without its answer there would be no id to stop.
  const { id } = await post(address, "/api/runs", { ...request, browser: browserId() }, acceptedSchema);
  signal.removeEventListener("abort", endEarly);
  holdRun(address, id, signal, report);
}

/** Reports on a run that this browser asked for, perhaps from an earlier page; the signal stops it. */
export function holdRun(address: string, id: string, signal: AbortSignal, report: Report): void {
  const feed = new RunFeed(report);
  const detach = (): void => {
    const init = { method: "DELETE", keepalive: true, seconds: DETACH_SECONDS };
    // If this fails, the run lapses by itself.
    detaching = fetchWithin(runUrl(address, id), init).catch(() => {});
  };
  const stop = (): void => {
    if (!feed.isClosed) detach();
    feed.stop();
  };
  if (signal.aborted) return stop();
  signal.addEventListener("abort", stop);
  feed.listen(address, id, { onAbandon: detach });
}

/** Reports on someone else's run, until it is done or the signal aborts. */
export function watchRun(
  address: string,
  id: string,
  signal: AbortSignal,
  report: Report,
  headers?: Record<string, string>,
): void {
  if (signal.aborted) return;
  const feed = new RunFeed(report);
  signal.addEventListener("abort", () => feed.close());
  feed.listen(address, id, { headers });
}
