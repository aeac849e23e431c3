import "../sandbox/client/without-eval";

import useBaseUrl from "@docusaurus/useBaseUrl";
import { useState, type ReactNode } from "react";
import { MAX_PINS, placeSchema, type LinkRequest, type ViewOptions } from "../../core/links/link";
import type { Result } from "../../core/result";
import { pinnedResults } from "../../core/runs";
import { uncovered } from "../claims/uncovered";
import { Dialog } from "../dialog/Dialog";
import type { DialogProps } from "../dialog/DialogButton";
import { Tabs } from "../results/Tabs";
import { AskForm } from "../room/AskForm";
import { seriesBehind, written } from "../workbench/requests";
import { canBeShared, displayOf, hasSeenNoRun, resultToShare } from "../workbench/selectors";
import { recordingId } from "../workbench/state";
import { useDraft, useRuns, useWorkbench } from "../workbench/use-workbench";
import { LinkForm } from "./LinkForm";
import styles from "./share.module.css";

const tabs = [
  { id: "link", label: "Link" },
  { id: "room", label: "Ask the room" },
] as const;

export interface Shareable {
  viewOptions: ViewOptions;
  /** A result that has no source. Without one, the dialog shares the workbench around it. */
  result?: Result;
}

export default function ShareDialog({ given, onClose }: DialogProps<Shareable>): ReactNode {
  const { result, viewOptions } = given;
  return (
    <Dialog title="Share" onClose={onClose}>
      {result ? (
        <div className={styles.form}>
          <LinkForm shared={{ result, chart: viewOptions }} name="Imported results" />
        </div>
      ) : (
        <WaysToShare viewOptions={viewOptions} />
      )}
    </Dialog>
  );
}

function WaysToShare({ viewOptions }: Shareable): ReactNode {
  const { example } = useWorkbench();
  const [tab, setTab] = useState<"link" | "room">("link");
  // The room's form may start a run, so it waits to be asked for. From then on it keeps what was typed.
  const [hasAsked, setHasAsked] = useState(false);
  if (tab === "room" && !hasAsked) setHasAsked(true);
  const page = window.location.pathname.slice(useBaseUrl("/").length - 1);
  const shared = useLinkRequest(page, viewOptions);
  const hasRunsOfLink = useRuns().runs.some(({ origin }) => origin === "link");
  return (
    <Tabs label="Ways to share" tabs={[...tabs]} selected={tab} onSelect={setTab}>
      <div className={styles.form} hidden={tab !== "link"}>
        {hasRunsOfLink && <p>The runs that came with the link that you opened are not passed on.</p>}
        <LinkForm shared={shared} name={example.title} />
      </div>
      <div className={styles.form} hidden={tab !== "room"}>
        {hasAsked && <AskForm />}
      </div>
    </Tabs>
  );
}

/** What the reader sees of an example on `page`, as a link holds it. */
function useLinkRequest(page: string, chart: ViewOptions): LinkRequest {
  const { example, link } = useWorkbench();
  const { setup, preset } = useDraft();
  const history = useRuns();
  const { shown, comparison } = displayOf(history);
  const isOfTheBook = !link && !example.id.startsWith("playground/");
  return {
    language: example.language,
    ...written(setup),
    preset,
    compare: history.shownId === recordingId() ? link?.compare : shown && seriesBehind(shown.state.result),
    recording: comparison,
    chart,
    covered: (example.guess && !uncovered(example.id).read() && hasSeenNoRun(history)) || undefined,
    title: link?.title,
    note: link?.note,
    place: isOfTheBook ? placeSchema.safeParse({ page, example: example.id }).data : link?.place,
    result: resultToShare(history),
    pins: pinnedResults(history.runs).filter(canBeShared).slice(-MAX_PINS),
  };
}
