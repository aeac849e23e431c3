import { useRef, type ReactNode } from "react";
import { Button } from "../../button/Button";
import { DownloadButton } from "../../export/ExportButton";
import { ShareButton } from "../../share/ShareButton";
import { written } from "../requests";
import { singleClick } from "../single-click";
import { useDraft, useSelected, useWorkbench } from "../use-workbench";
import styles from "./code.module.css";

export function FileBar({ onEdit }: { onEdit(): void }): ReactNode {
  const { example, viewOptions } = useWorkbench();
  const { setup, preset, changes, edit } = useDraft();
  const canUndo = useSelected(({ draft }) => draft.setAside.length > 0);
  const isChanged = changes.length > 0;
  const mark = changes.includes("source") ? "Edited" : `Other ${changes.join(" and ")}`;
  const next = useRef<HTMLButtonElement>(null);

  function undo(): void {
    edit({ type: "undo" });
    // The last Undo takes its own button away.
    next.current?.focus();
  }

  return (
    <div className={styles.fileBar}>
      <span className={styles.fileName}>{example.fileName}</span>
      {isChanged && <span className={styles.edited}>{mark}</span>}
      <span className={styles.wayOut}>
        <kbd>Esc</kbd> then <kbd>Tab</kbd> leaves
      </span>
      <span className={styles.fileActions}>
        {canUndo && (
          <Button quiet title="Bring back what was replaced" onClick={undo}>
            Undo
          </Button>
        )}
        <Button
          ref={next}
          quiet
          title={
            isChanged ? "Go back to the original source, runtime and knobs. This can be undone." : undefined
          }
          onClick={singleClick(isChanged ? () => edit({ type: "reset" }) : onEdit)}
        >
          {isChanged ? "Reset" : "Edit"}
        </Button>
        <DownloadButton {...example} {...written(setup)} preset={preset} />
        <ShareButton viewOptions={viewOptions} />
      </span>
    </div>
  );
}
