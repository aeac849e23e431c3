import { useState } from "react";
import type { Result } from "../../core/result";
import type { Listings } from "../../core/example-data";
import type { Hood } from "../inspection/use-inspection";
import type { Bench } from "./use-workbench";

/** The hood of a recorded run, fetched when its tab opens. Undefined for a run that was recorded without one. */
export function useRecordedListings({ inspected, loadListings }: Bench, shown?: Result): Hood | undefined {
  const [state, setState] = useState<Hood & { listings?: Listings }>({});
  const time = shown?.time;
  if (!time || !loadListings || !inspected?.includes(time)) return undefined;

  const { listings, ...progress } = state;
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
