import type { ReactNode } from "react";
import type { Run } from "../../../core/runs";
import { Button } from "../../button/Button";
import { useSandbox } from "../../sandbox/SandboxProvider";
import { offerAfter } from "../requests";
import { useStart, useWorkbench } from "../use-workbench";

/** Measures further what a run left unsettled, whatever is in the editor by now. */
export function OfferButton({ run }: { run: Run }): ReactNode {
  const { onRun } = useWorkbench();
  const start = useStart();
  const offer = offerAfter(run, useSandbox().longPresets !== false);
  if (!offer) return null;
  return (
    <Button
      quiet={run.state.result.unsettled === "out-of-time"}
      title={offer.title}
      onClick={() => {
        start(offer.request);
        onRun();
      }}
    >
      {offer.label}
    </Button>
  );
}
