import type { ReactNode } from "react";
import type { Bench } from "../use-workbench";
import styles from "./outcome.module.css";

/** The comparisons that the page cites: each shows its recording, and can be measured afresh. */
export function BookComparisons({ bench }: { bench: Bench }): ReactNode {
  const { example, recording, session } = bench;
  const { comparisons = [] } = example;
  const { shown } = session;
  if (comparisons.length === 0 && (!recording || (shown.kind === "recorded" && !session.latest))) return null;

  const recordingButton = (label: string, comparison?: string) => (
    <button
      type="button"
      aria-pressed={shown.kind === "recorded" && shown.comparison === comparison}
      disabled={!recording}
      onClick={() => session.show({ kind: "recorded", comparison })}
    >
      {label}
    </button>
  );

  return (
    <div className={styles.comparisons} role="group" aria-label="Recordings">
      <span className={styles.chip}>{recordingButton("The recording")}</span>
      {comparisons.map(({ id, title, series }) => (
        <span key={id} className={styles.chip}>
          {recordingButton(title, id)}
          <button
            type="button"
            className={styles.play}
            aria-label={`Run: ${title}`}
            title="Run this comparison"
            onClick={() => bench.run({ compare: series })}
          />
        </span>
      ))}
    </div>
  );
}
