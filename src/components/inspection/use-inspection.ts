import { useState } from "react";
import type { Listings } from "../../core/example-data";
import type { Inspection } from "../../core/inspection";
import type { Result } from "../../core/result";
import { hasEnded, type Run } from "../../core/runs";
import { useSandbox } from "../sandbox/SandboxProvider";
import { inspectionRequest } from "../workbench/requests";
import { inspectionOf, isMeasuring } from "../workbench/selectors";
import { useSelected, useStart, useWorkbench } from "../workbench/use-workbench";

/** How far the listings of a result have come. */
export interface InspectionState {
  inspections?: Inspection[];
  loading?: boolean;
  /** Why they could not be gathered. */
  problem?: string;
  /** Starts to gather them. */
  onInspect?(): void;
}

/** What lies under the hood of a result: fetched if it was recorded, and otherwise gathered by a run of its own. */
export function useInspection(result: Result | undefined): InspectionState {
  const recorded = useRecordedListings(result?.time);
  const { state } = useSandbox();
  const start = useStart();
  const isBusy = useSelected(isMeasuring);
  const run = useSelected((history) => result && inspectionOf(history, result));

  if (recorded) return recorded;
  if (!result || result.inspections?.length || isBusy) return {};
  const progress = run && progressOf(run);
  if (state !== "ready") return { problem: "Gathering these views needs a sandbox.", ...progress };
  const request = inspectionRequest(result);
  return { ...progress, onInspect: () => request && start(request) };
}

function progressOf(run: Run): InspectionState {
  const { status, message = "The views could not be gathered.", inspections } = run.state.result;
  return { inspections, loading: !hasEnded(run), problem: status === "ok" ? run.refusal : message };
}

function useRecordedListings(time: string | undefined): InspectionState | undefined {
  const { inspected, loadListings } = useWorkbench();
  const [{ listings, ...progress }, setState] = useState<InspectionState & { listings?: Listings }>({});
  if (!time || !loadListings || !inspected?.includes(time)) return undefined;
  return {
    ...progress,
    inspections: listings?.[time],
    onInspect() {
      setState({ loading: true });
      loadListings().then(
        (loaded) => setState({ listings: loaded.default }),
        () => setState({ problem: "The recorded listings could not be fetched." }),
      );
    },
  };
}
