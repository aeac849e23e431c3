import type { ReactNode } from "react";
import type { Result } from "../../../core/result";
import { runtimes } from "../../../core/runtimes";
import { isKept } from "../opening";
import { isSameRun } from "../session";
import { describeKnobs } from "../requests";
import type { Pins } from "../usePins";
import type { Bench } from "../use-workbench";
import styles from "./outcome.module.css";

const quiet = "bb-button bb-button--quiet";

interface HistoryProps {
  bench: Bench;
  results: Result[];
  pins: Pins;
  shown?: Result;
  ghost?: Result;
}

export function History({ bench, results, pins, shown, ghost }: HistoryProps): ReactNode {
  const { example, draft, session } = bench;
  if (results.length === 0) return null;

  const show = (result: Result) =>
    session.show(
      isSameRun(result, session.latest?.run.result) ? { kind: "latest" } : { kind: "earlier", result },
    );

  return (
    <ol className={styles.history} aria-label="Your runs">
      {results.toReversed().map((result) => (
        <li key={result.time}>
          <button
            type="button"
            className={styles.entry}
            aria-current={isSameRun(result, shown)}
            onClick={() => show(result)}
          >
            <b>{timeOf(result)}</b> {describe(result, example.source)}
            {isKept(result) && ` · from the link, ${result.measuredHere ? "" : "not "}measured here`}
            {isSameRun(result, ghost) && <em> · ghost</em>}
          </button>
          {result.source !== draft.source && (
            <button
              type="button"
              className={quiet}
              onClick={() => draft.replace(result.source ?? draft.source)}
            >
              Restore source
            </button>
          )}
          {!isKept(result) && (
            <button
              type="button"
              className={quiet}
              title="Keep this run, and draw it behind later ones"
              aria-pressed={pins.results.some((pin) => isSameRun(pin, result))}
              onClick={() => pins.toggle(result)}
            >
              Pin
            </button>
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
    source !== original && (isKept(result) ? "other source" : "edited"),
  ]
    .filter(Boolean)
    .join(" · ");
}
