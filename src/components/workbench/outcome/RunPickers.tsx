import type { ReactNode } from "react";
import type { Result } from "../../../core/result";
import { isLinked } from "../../../core/runs";
import { runtimes } from "../../../core/runtimes";
import { describeKnobs } from "../../../core/setup";
import { mainText, sameSource } from "../../../core/source";
import { Button } from "../../button/Button";
import { latestRun, listedRuns, showsRecording } from "../selectors";
import { recordingId } from "../state";
import { useDraft, useRuns, useWorkbench } from "../use-workbench";
import styles from "./outcome.module.css";

/** The runs that the reader can go back to. */
export function RunList({ previousId }: { previousId?: string }): ReactNode {
  const { example, store } = useWorkbench();
  const draft = useDraft();
  const history = useRuns();
  const runs = listedRuns(history);
  if (runs.length === 0) return null;

  return (
    <ol className={styles.history} aria-label="Your runs">
      {runs.map(({ id, origin, setup, pinned, state: { result } }) => (
        <li key={id}>
          <button
            type="button"
            className={styles.entry}
            aria-current={id === history.shownId}
            onClick={() => store.dispatch({ type: "showed", id })}
          >
            <b>{timeOf(result)}</b> {describe(result, example.source)}
            {isLinked(result) && ` · from the link, ${result.measuredHere ? "" : "not "}measured here`}
            {id === previousId && <em> · ghost</em>}
          </button>
          {setup && !sameSource(setup.source, draft.setup.source) && (
            <Button quiet onClick={() => draft.edit({ type: "restore", text: mainText(setup.source) })}>
              Restore source
            </Button>
          )}
          {origin === "own" && (
            <Button
              quiet
              title="Keep this run, and draw it behind later ones"
              aria-pressed={pinned !== undefined}
              onClick={() => store.dispatch({ type: "toggled-pin", id })}
            >
              Pin
            </Button>
          )}
        </li>
      ))}
    </ol>
  );
}

function timeOf({ time = "" }: Result): string {
  const date = new Date(time);
  const isToday = date.toDateString() === new Date().toDateString();
  return isToday
    ? date.toLocaleTimeString("en-GB")
    : date.toLocaleDateString("en-GB", { dateStyle: "medium" });
}

function describe(result: Result, original: string): string {
  const { source, runtime, knobs = {}, compare, preset } = result;
  const what = compare
    ? [compare.map(({ series }) => series).join(" / ")]
    : [runtime && runtimes[runtime].label, ...describeKnobs(knobs)];
  return [
    ...what,
    preset !== "quick" && preset,
    source !== original && (isLinked(result) ? "other source" : "edited"),
  ]
    .filter(Boolean)
    .join(" · ");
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
