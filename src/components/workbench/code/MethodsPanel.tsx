import { useState, type ReactNode } from "react";
import { knownMethods } from "../selectors";
import { useDraft, useRuns, useWorkbench } from "../use-workbench";
import styles from "./methods.module.css";
import panels from "./panels.module.css";

export function MethodsPanel(): ReactNode {
  const names = knownMethods(useRuns(), useWorkbench().recording);
  const { run } = useDraft();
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
        onClick={() => run({ methods })}
      >
        Run these only
      </button>
    </div>
  );
}
