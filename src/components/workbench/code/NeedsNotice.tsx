import type { ReactNode } from "react";
import { unmetNeeds } from "../../../core/claims/needs";
import { Notice } from "../../notice/Notice";
import { useSandbox } from "../../sandbox/SandboxProvider";
import type { Bench } from "../use-workbench";
import panels from "./panels.module.css";

/** Says beside Run what the sandbox lacks. Where its workers differ, only a run can tell. */
export function NeedsNotice({ bench: { example, setup, session } }: { bench: Bench }): ReactNode {
  const offered = useSandbox().runtimes?.find(({ id }) => id === setup.runtime);
  const result = session.latest?.run.result;
  const unmet = unmetNeeds(example.needs, result?.machine ? result : offered);
  if (!unmet) return null;
  return (
    <div className={panels.panel}>
      <Notice tone="warning">{unmet} A run may fail, or disagree with the text.</Notice>
    </div>
  );
}
