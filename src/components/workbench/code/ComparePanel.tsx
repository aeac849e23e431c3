import type { ReactNode } from "react";
import { knobsOf } from "../../../core/knobs";
import type { RunRequest } from "../../../core/request";
import { runtimesOf } from "../../../core/languages";
import { runtimes } from "../../../core/runtimes";
import { setupCommand } from "../../sandbox/connection";
import { overKnob, together, valuesToCompare } from "../requests";
import type { Bench } from "../use-workbench";
import styles from "./panels.module.css";

export function ComparePanel({ bench }: { bench: Bench }): ReactNode {
  const { example, setup, draft } = bench;
  const all = runtimesOf(example.language);
  const ready = all.filter((id) => bench.missing(id).length === 0);
  const absent = all.filter((id) => !ready.includes(id));

  const choice = (label: string, values: string[], changes: Partial<RunRequest>) => (
    <button
      key={label}
      type="button"
      className={styles.choice}
      disabled={values.length < 2}
      onClick={() => bench.run(changes)}
    >
      <b>{label}</b> <small>{values.join(" · ")}</small>
    </button>
  );

  return (
    <div className={styles.panel} role="group" aria-label="Compare">
      <p>Pick what to vary. The series take turns, and share one chart.</p>
      <div className={styles.choices}>
        {choice(
          "Runtimes",
          ready.map((id) => runtimes[id].label),
          { compare: ready.map((runtime) => ({ runtime })) },
        )}
        {draft.isEdited &&
          choice("Source", ["original", "yours"], together({ ...setup, source: example.source }, setup))}
        {knobsOf(setup.runtime).map((knob) =>
          choice(knob.label, valuesToCompare(knob), { compare: overKnob(knob) }),
        )}
      </div>
      {absent.length > 0 && (
        <p>
          Absent: {absent.map((id) => runtimes[id].label).join(", ")}. Install with{" "}
          <code>{setupCommand(absent.flatMap(bench.missing))}</code>
        </p>
      )}
    </div>
  );
}
