import { useEffect, useState } from "react";
import type { Inspection } from "../../core/inspection";
import type { Result } from "../../core/result";
import { useSandbox } from "../sandbox/SandboxProvider";
import { useRunner } from "../sandbox/useRunner";
import { requestBehind } from "../workbench/requests";

export interface Hood {
  inspections?: Inspection[];
  loading?: boolean;
  problem?: string;
  onInspect?(): void;
}

/** Gathers what lies under the hood of a result, and gives it only for the very request that made the result. */
export function useInspection(shown: Result | undefined, isMeasuring: boolean): Hood {
  const { state } = useSandbox();
  const { start, stop } = useRunner();
  const [gathered, setGathered] = useState<{ subject: string; hood: Hood }>();
  const request = shown && requestBehind(shown);
  const subject = JSON.stringify(request);

  // The sandbox does one thing at a time, and a measurement goes first.
  useEffect(() => stop, [stop, subject, isMeasuring]);

  function onInspect(): void {
    if (!request) return;
    stop();
    const set = (hood: Hood) => setGathered({ subject, hood });
    set({ loading: true });
    start(
      { ...request, goal: "inspect" },
      {
        onRefusal: (problem) => set({ problem }),
        onUpdate({ phase, result: { status, message, inspections } }) {
          if (status === "cancelled") return setGathered(undefined);
          const failure = status === "ok" ? undefined : (message ?? "The views could not be gathered.");
          set({ inspections, loading: phase !== "done", problem: failure });
        },
      },
    );
  }

  if (shown?.inspections?.length) return {};
  const hood = gathered && gathered.subject === subject ? gathered.hood : {};
  if (isMeasuring)
    return { problem: "These views are gathered in a pass of their own, once the run has ended." };
  if (state !== "ready") return { problem: "Gathering these views needs a sandbox.", ...hood };
  return { ...hood, onInspect };
}
