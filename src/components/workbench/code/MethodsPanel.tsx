import { useState, type ReactNode } from "react";
import type { Bench } from "../use-workbench";
import styles from "./methods.module.css";
import panels from "./panels.module.css";

/** Only a run can tell what methods a source has, so these are from the last that measured them all. */
function knownMethods({ session, recording }: Bench): string[] {
  const whole = session.measured.findLast(({ methods }) => !methods) ?? recording?.result;
  return [...new Set(whole?.cases.flatMap(({ name, mode }) => (mode === "reported" ? [] : name)))];
}

export function MethodsPanel({ bench }: { bench: Bench }): ReactNode {
  const names = knownMethods(bench);
  const [ticked, setTicked] = useState<string[]>([]);
  const methods = names.filter((name) => ticked.includes(name));
  if (names.length < 2) return null;

  return (
    <div className={panels.panel} role="group" aria-label="Methods">
      <p>Or measure only some of the methods, which takes less time.</p>
      <div className={styles.methods}>
        {names.map((name) => (
          <label key={name}>
            <input
              type="checkbox"
              checked={methods.includes(name)}
              onChange={({ target }) =>
                setTicked(target.checked ? [...methods, name] : methods.filter((other) => other !== name))
              }
            />
            {name}
          </label>
        ))}
      </div>
      <button
        type="button"
        className="bb-button"
        disabled={methods.length === 0}
        onClick={() => bench.run({ methods })}
      >
        Run these only
      </button>
    </div>
  );
}
