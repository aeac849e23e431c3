import type { ReactNode } from "react";
import { isLinked, type Run } from "../../../core/runs";
import { mainText, sameSource } from "../../../core/source";
import { Button } from "../../button/Button";
import { describeRun, timeOfRun } from "../run-names";
import { latestRun, listedRuns, showsRecording } from "../selectors";
import { recordingId } from "../state";
import { useDraft, useRuns, useWorkbench } from "../use-workbench";
import styles from "./outcome.module.css";

const listLabels = { own: "Your runs", link: "Runs from the link" };

interface RunListProps {
  origin: Run["origin"] & keyof typeof listLabels;
  previousId?: string;
}

/** The runs that the reader can go back to. */
export function RunList({ origin, previousId }: RunListProps): ReactNode {
  const { example, store } = useWorkbench();
  const draft = useDraft();
  const history = useRuns();
  const runs = listedRuns(history).filter((run) => run.origin === origin);
  if (runs.length === 0) return null;

  return (
    <ol className={styles.history} aria-label={listLabels[origin]}>
      {runs.map(({ id, setup, pinned, state: { result } }) => (
        <li key={id}>
          <button
            type="button"
            className={styles.entry}
            aria-current={id === history.shownId}
            onClick={() => store.dispatch({ type: "showed", id })}
          >
            <b>{timeOfRun(result)}</b> {id === previousId && <em>“before” · </em>}
            {describeRun(result, example.source)}
            {isLinked(result) && ` · from the link, ${result.measuredHere ? "" : "not "}measured here`}
          </button>
          {setup && !sameSource(setup.source, draft.setup.source) && (
            <Button quiet onClick={() => draft.edit({ type: "restore", text: mainText(setup.source) })}>
              Restore source
            </Button>
          )}
          {origin === "own" ? (
            <Button
              quiet
              title="Keep this run, and draw it behind later ones"
              aria-pressed={pinned !== undefined}
              onClick={() => store.dispatch({ type: "toggled-pin", id })}
            >
              Pin
            </Button>
          ) : (
            <Button
              quiet
              title="Take this run off the page. The link keeps it"
              onClick={() => store.dispatch({ type: "removed", id })}
            >
              Remove
            </Button>
          )}
        </li>
      ))}
    </ol>
  );
}

/** The comparisons that the page cites: each shows its recording, and can be measured afresh. */
export function BookComparisons(): ReactNode {
  const { example, recording, store } = useWorkbench();
  const { comparisons = [] } = example;
  const { run } = useDraft();
  const history = useRuns();
  if (comparisons.length === 0 && (!recording || (showsRecording(history) && !latestRun(history))))
    return null;

  const recordingButton = (label: string, comparison?: string) => (
    <button
      type="button"
      aria-pressed={history.shownId === recordingId(comparison)}
      disabled={!recording}
      onClick={() => store.dispatch({ type: "showed", id: recordingId(comparison) })}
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
            onClick={() => run({ compare: series })}
          />
        </span>
      ))}
    </div>
  );
}
