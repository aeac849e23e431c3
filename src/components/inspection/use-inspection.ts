import { useState } from "react";
import type { Listings } from "../../core/example-data";
import type { Result } from "../../core/result";
import { useSandbox } from "../sandbox/SandboxProvider";
import { inspectionRequest } from "../workbench/requests";
import { inspectionProgress, isMeasuring, type InspectionProgress } from "../workbench/selectors";
import { useRuns, useStart, useWorkbench } from "../workbench/use-workbench";

export interface InspectionState extends InspectionProgress {
  /** Starts to gather the listings. */
  onInspect?(): void;
}

/** What lies under the hood of a result: fetched if it was recorded, and otherwise gathered by a run of its own. */
export function useInspection(result: Result | undefined): InspectionState {
  const recorded = useRecordedListings(result?.time);
  const { state } = useSandbox();
  const start = useStart();
  const history = useRuns();

  if (recorded) return recorded;
  if (!result || result.inspections?.length) return {};
  const progress = inspectionProgress(history, result);
  if (isMeasuring(history)) return { ...progress };
  if (state !== "ready") return { problem: "Gathering these views needs a sandbox.", ...progress };
  const request = inspectionRequest(result);
  return { ...progress, onInspect: () => request && start(request) };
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
