import "../sandbox/client/without-eval";

import useBaseUrl from "@docusaurus/useBaseUrl";
import { useState, type ReactNode } from "react";
import type { ViewOptions } from "../../core/links/link";
import type { Result } from "../../core/result";
import { AskForm } from "../room/AskForm";
import { Tabs } from "../results/Tabs";
import type { Bench } from "../workbench/use-workbench";
import { Dialog } from "../dialog/Dialog";
import { LinkForm } from "./LinkForm";
import styles from "./share.module.css";
import { sharedFrom } from "./shared-from";

const tabs = [
  { id: "link", label: "Link" },
  { id: "room", label: "Ask the room" },
] as const;

/** An example as the reader has it, or a result that has no source. */
export type Subject = { bench: Bench } | { result: Result; name: string; viewOptions?: ViewOptions };

export function ShareDialog({ subject, onClose }: { subject: Subject; onClose(): void }): ReactNode {
  return (
    <Dialog title="Share" onClose={onClose}>
      {"bench" in subject ? (
        <WaysToShare bench={subject.bench} />
      ) : (
        <div className={styles.form}>
          <LinkForm shared={{ result: subject.result, chart: subject.viewOptions }} name={subject.name} />
        </div>
      )}
    </Dialog>
  );
}

function WaysToShare({ bench }: { bench: Bench }): ReactNode {
  const [tab, setTab] = useState<"link" | "room">("link");
  const page = window.location.pathname.slice(useBaseUrl("/").length - 1);
  return (
    <Tabs label="Ways to share" tabs={[...tabs]} selected={tab} onSelect={setTab}>
      <div className={styles.form} hidden={tab !== "link"}>
        <LinkForm shared={sharedFrom(bench, page)} name={bench.example.title} />
      </div>
      <div className={styles.form} hidden={tab !== "room"}>
        <AskForm bench={bench} />
      </div>
    </Tabs>
  );
}
