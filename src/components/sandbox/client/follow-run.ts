import { z } from "zod";
import { parseEvent } from "../../../core/events";
import { endResult, initialRunState, reduceRun, type RunState } from "../../../core/reducer";
import type { RunRequest } from "../../../core/request";
import type { Ending } from "../../../core/result";
import { post } from "./http";

/** The browser often shares its machine with the measurement, so it redraws sparingly. */
const REDRAW_MS = 400;
/** After this long unwatched, the sandbox has dropped the run. */
const RECONNECT_MS = 30_000;

const acceptedSchema = z.object({ id: z.string() });
const stopped: Ending = { status: "cancelled" };
const serverFault = (message: string): Ending => ({ status: "failed", fault: "server", message });

export interface FollowedRun extends RunState {
  reconnecting?: boolean;
}

/**
 * Starts a run and reports on it until it is done; the signal stops it.
 * Rejects, with a sentence for the reader, only if the sandbox did not take the run.
 */
export async function followRun(
  address: string,
  request: RunRequest,
  signal: AbortSignal,
  report: (run: FollowedRun) => void,
): Promise<void> {
  let run: FollowedRun = initialRunState;
  let events: EventSource | undefined = undefined;
  let redraw: number | undefined;
  let giveUp: number | undefined;
  let hasPoint = false;

  function update(next: FollowedRun, urgent: boolean): void {
    run = next;
    if (urgent) flush();
    else redraw ??= window.setTimeout(flush, REDRAW_MS);
    if (run.phase !== "done") return;
    events?.close();
    window.clearTimeout(giveUp);
  }

  function flush(): void {
    window.clearTimeout(redraw);
    redraw = undefined;
    report(run);
  }

  function end(ending: Ending): void {
    if (run.phase !== "done") update({ phase: "done", result: endResult(run.result, ending) }, true);
  }

  function receive(data: string): void {
    const event = parseEvent(data);
    if (!event) return;
    const isFirstPoint = event.type === "sample" && !hasPoint;
    hasPoint ||= isFirstPoint;
    const next = reduceRun(run, event);
    update(next, isFirstPoint || next.phase === "done" || (!hasPoint && next.phase !== run.phase));
  }

  if (signal.aborted) return end(stopped);
  signal.addEventListener("abort", () => end(stopped));
  // The request is not aborted: without its answer there would be no id to stop.
  const { id } = await post(address, "/api/runs", request, acceptedSchema);
  const url = `${address}/api/runs/${encodeURIComponent(id)}`;
  // If this fails, the run lapses by itself.
  const detach = () => void fetch(url, { method: "DELETE", keepalive: true }).catch(() => {});
  if (signal.aborted) return detach();

  const abandon = (ending: Ending) => {
    end(ending);
    detach();
  };
  const lost = serverFault("The connection to the sandbox was lost. Run again once it is back.");
  signal.addEventListener("abort", () => run.result.status === "cancelled" && detach());

  // EventSource reconnects by itself, and resumes with Last-Event-ID.
  const stream = (events = new EventSource(`${url}/events`));
  stream.onmessage = ({ data }: MessageEvent<string>) => {
    try {
      receive(data);
    } catch {
      abandon(serverFault("The sandbox sent something that this page cannot read."));
    }
  };
  stream.onerror = () => {
    if (stream.readyState === EventSource.CLOSED) return abandon(lost);
    giveUp ??= window.setTimeout(abandon, RECONNECT_MS, lost);
    update({ ...run, reconnecting: true }, true);
  };
  stream.onopen = () => {
    window.clearTimeout(giveUp);
    giveUp = undefined;
    if (run.reconnecting) update({ ...run, reconnecting: false }, true);
  };
}
