import type { ReactNode } from "react";
import { unmetNeeds } from "../../../core/claims/needs";
import { hasEnded } from "../../../core/runs";
import type { RuntimeId } from "../../../core/runtimes";
import { Notice } from "../../notice/Notice";
import { useSandbox } from "../../sandbox/SandboxProvider";
import { latestRun } from "../selectors";
import { useSelected, useStart, useWorkbench } from "../use-workbench";
import panels from "./panels.module.css";

/** Says beside Run what the sandbox lacks. Where its workers differ, only a run can tell. */
export function NeedsNotice({ runtime }: { runtime: RuntimeId }): ReactNode {
  const { example } = useWorkbench();
  const offered = useSandbox().runtimes?.find(({ id }) => id === runtime);
  const result = useSelected(latestRun)?.state.result;
  const unmet = unmetNeeds(example.needs, result?.machine ? result : offered);
  if (!unmet) return null;
  return (
    <div className={panels.panel}>
      <Notice tone="warning">{unmet} A run may fail, or disagree with the text.</Notice>
    </div>
  );
}

/** Classmates who compare their numbers must know that they hold one measurement, not several. */
export function SharedRunNotice(): ReactNode {
  const start = useStart();
  const run = useSelected(latestRun);
  const isShown = useSelected(({ shownId }) => shownId === run?.id);
  const { sharedBy, status } = run?.state.result ?? {};
  if (!run?.request || !isShown || !sharedBy || status === "cancelled") return null;
  const own = { ...run.request, own: true };
  const action = (
    <button type="button" className="bb-button" onClick={() => start(own)}>
      Run my own
    </button>
  );
  return (
    <div className={panels.panel}>
      <Notice action={action}>
        <strong>Shared run.</strong>{" "}
        {hasEnded(run)
          ? `${sharedBy} equal requests got this one measurement.`
          : "Someone else asked for the same just now, so you watch one measurement together."}
      </Notice>
    </div>
  );
}
