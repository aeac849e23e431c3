import { useRef, type ReactNode } from "react";
import { DownloadButton } from "../../export/ExportButton";
import type { Bench } from "../use-workbench";
import { ShareButton } from "../../share/ShareButton";
import styles from "./code.module.css";

const quiet = "bb-button bb-button--quiet";

export function FileBar({ bench, onEdit }: { bench: Bench; onEdit(): void }): ReactNode {
  const { example, draft } = bench;
  const isChanged = draft.changes.length > 0;
  const mark = draft.isEdited ? "Edited" : `Other ${draft.changes.join(" and ")}`;
  const next = useRef<HTMLButtonElement>(null);

  function undo(): void {
    draft.undo?.();
    // The last Undo takes its own button away.
    next.current?.focus();
  }

  return (
    <div className={styles.fileBar}>
      <span className={styles.fileName}>{example.fileName}</span>
      {isChanged && (
        <span className={styles.edited}>{draft.isSaved ? mark : `${mark}; this browser cannot save it`}</span>
      )}
      <span className={styles.wayOut}>
        <kbd>Esc</kbd> then <kbd>Tab</kbd> leaves
      </span>
      <span className={styles.fileActions}>
        {draft.undo && (
          <button type="button" className={quiet} title="Bring back what was replaced" onClick={undo}>
            Undo
          </button>
        )}
        <button
          ref={next}
          type="button"
          className={quiet}
          title={
            isChanged ? "Go back to the original source, runtime and knobs. This can be undone." : undefined
          }
          onClick={isChanged ? draft.reset : onEdit}
        >
          {isChanged ? "Reset" : "Edit"}
        </button>
        <DownloadButton {...example} {...bench.setup} preset={bench.preset} />
        <ShareButton bench={bench} />
      </span>
    </div>
  );
}
