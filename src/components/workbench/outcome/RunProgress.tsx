import type { ReactNode } from "react";
import type { FollowedRun } from "../../sandbox/client/follow-run";
import styles from "./outcome.module.css";

const phases: Record<FollowedRun["phase"], string> = {
  sending: "Sending",
  queued: "In the queue",
  waiting: "Waiting for another measurement on this machine",
  compiling: "Compiling",
  starting: "Starting the runtime",
  "warming-up": "Warming up",
  measuring: "Measuring",
  running: "Running",
  inspecting: "Looking under the hood",
  done: "Done",
};

function describe({ phase, position, reconnecting }: FollowedRun): string {
  if (reconnecting) return "The connection dropped. Reconnecting";
  if (phase !== "queued" || position === undefined) return phases[phase];
  return position === 1 ? "Next in the queue" : `Number ${position} in the queue`;
}

export function RunProgress({ run }: { run: FollowedRun }): ReactNode {
  // Always a value: the animation of a bar without one would cost the measurement CPU time.
  return (
    <div className={styles.progress}>
      <span role="status">{describe(run)}…</span>
      <progress aria-label="Progress" value={run.progress ?? 0} />
    </div>
  );
}
