import { useEffect, useState } from "react";
import type { Judgement } from "../../core/claims/judge";
import { latestRun, ownRunOf } from "../workbench/selectors";
import type { History } from "../workbench/state";
import { useWorkbench } from "../workbench/use-workbench";

export interface PlacedJudgement extends Judgement {
  where: "in the recording" | "on this machine";
}

/** Each claim as the reader's own run found it or, until there is one, as the recording did. */
export function useJudgements(history: History): PlacedJudgement[] {
  const { example, recordedClaims } = useWorkbench();
  const { claims = [], needs } = example;
  const [judging, setJudging] = useState<typeof import("../../core/claims/judge")>();
  // The statistics are heavy, and a page that is only read does without them.
  const isNeeded = claims.length > 0 && latestRun(history) !== undefined;
  useEffect(() => {
    if (isNeeded) import("../../core/claims/judge").then(setJudging, console.error);
  }, [isNeeded]);

  return claims.flatMap((claim, index): PlacedJudgement[] => {
    const own = ownRunOf(history, example, claim.comparison);
    if (own && judging) return [{ ...judging.judge(claim, own, needs), where: "on this machine" }];
    const recorded = recordedClaims?.[index];
    return recorded ? [{ ...recorded, where: "in the recording" }] : [];
  });
}
