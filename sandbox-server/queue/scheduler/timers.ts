import { beginWait, endWait } from "./capacity";
import type { Change } from "./change";
import { cancelled, detach, failed } from "./endings";
import { laneOf, type Run, type Timer } from "./state";
import { giveUpTurn, joinChain, leaveChain } from "./turns";
import { dismiss } from "./workers";

const WEB_LOST = "The server through which this run was watched stopped answering. Run it again.";

/** A ticket is waiting either for a watcher, or for the web process that has one to say so again. */
export function noteWatched(change: Change, ticket: string, isWatched: boolean): void {
  const { lapseMs } = change.settings;
  change.clearTimer(`${isWatched ? "watcher" : "web"}:${ticket}`);
  if (isWatched) change.setTimer(`web:${ticket}`, 2 * lapseMs);
  else change.setTimer(`watcher:${ticket}`, lapseMs);
}

/** Several processes may fire one timer, so firing it again changes nothing. */
export function fire(change: Change, timer: Timer): void {
  const [word, id = ""] = timer.split(":");
  change.clearTimer(timer);
  switch (word) {
    case "watcher": {
      const message = `The run was stopped because nobody watched it for ${change.settings.lapseMs / 1000} seconds.`;
      return detach(change, id, cancelled(message));
    }
    case "web":
      return detach(change, id, failed(WEB_LOST));
    case "worker":
      return dismiss(change, id);
    case "giveWay":
      return stopGivingWay(change, change.run(id));
    case "job":
      return repeatOrder(change, change.run(id));
  }
}

function stopGivingWay(change: Change, run: Run | undefined): void {
  if (run?.chain?.tier !== "givingWay" || run.attempt) return;
  endWait(change, run);
  giveUpTurn(change, run);
  leaveChain(change, run);
  joinChain(change, run, "ordinary");
  beginWait(change, run);
}

/** The process that moved the run was lost before it had told BullMQ. */
function repeatOrder({ effects }: Change, run: Run | undefined): void {
  if (run?.priority)
    effects.push({ type: "order", run: run.id, lane: laneOf(run.needs), priority: run.priority });
}
