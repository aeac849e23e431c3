import type { ReactNode } from "react";
import { knobsOf } from "../../../core/knobs";
import type { RunRequest } from "../../../core/request";
import { runtimesOf } from "../../../core/languages";
import { runtimes, type RuntimeId } from "../../../core/runtimes";
import { setupOf } from "../../../core/setup";
import { missingFrom, setupCommand } from "../../sandbox/connection";
import { useSandbox } from "../../sandbox/SandboxProvider";
import { overKnob, together, valuesToCompare } from "../requests";
import { useDraft, useWorkbench } from "../use-workbench";
import styles from "./panels.module.css";

export function ComparePanel(): ReactNode {
  const { example } = useWorkbench();
  const { setup, changes, run } = useDraft();
  const sandbox = useSandbox();
  const missing = (id: RuntimeId) => missingFrom(sandbox, example.language, id);
  const all = runtimesOf(example.language);
  const ready = all.filter((id) => missing(id).length === 0);
  const absent = all.filter((id) => !ready.includes(id));

  const choice = (label: string, values: string[], request: Partial<RunRequest>) => (
    <button
      key={label}
      type="button"
      className={styles.choice}
      disabled={values.length < 2}
      onClick={() => run(request)}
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
        {changes.includes("source") &&
          choice("Source", ["original", "yours"], together({ ...setup, source: setupOf(example).source }, setup))}
        {knobsOf(setup.runtime).map((knob) =>
          choice(knob.label, valuesToCompare(knob), { compare: overKnob(knob) }),
        )}
      </div>
      {absent.length > 0 && (
        <p>
          Absent: {absent.map((id) => runtimes[id].label).join(", ")}. Install with{" "}
          <code>{setupCommand(absent.flatMap(missing))}</code>
        </p>
      )}
    </div>
  );
}
