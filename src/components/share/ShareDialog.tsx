import "../sandbox/client/without-eval";

import useBaseUrl from "@docusaurus/useBaseUrl";
import { useState, type ReactNode } from "react";
import type { ViewOptions } from "../../core/links/link";
import type { Result } from "../../core/result";
import { AskForm } from "../room/AskForm";
import { Tabs } from "../results/Tabs";
import { useWorkbench } from "../workbench/use-workbench";
import { Dialog } from "../dialog/Dialog";
import { LinkForm } from "./LinkForm";
import styles from "./share.module.css";
import { useLinkRequest } from "./use-link-request";

const tabs = [
  { id: "link", label: "Link" },
  { id: "room", label: "Ask the room" },
] as const;

export interface Shareable {
  viewOptions: ViewOptions;
  /** A result that has no source. Without one, the dialog shares the workbench around it. */
  result?: Result;
}

export default function ShareDialog({ given, onClose }: { given: Shareable; onClose(): void }): ReactNode {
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
  const page = window.location.pathname.slice(useBaseUrl("/").length - 1);
  const shared = useLinkRequest(page, viewOptions);
  return (
    <Tabs label="Ways to share" tabs={[...tabs]} selected={tab} onSelect={setTab}>
      <div className={styles.form} hidden={tab !== "link"}>
        <LinkForm shared={shared} name={example.title} />
      </div>
      <div className={styles.form} hidden={tab !== "room"}>
        <AskForm />
      </div>
    </Tabs>
  );
}
