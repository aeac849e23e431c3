import type { ReactNode } from "react";
import { knobsOf } from "../../../core/knobs";
import { useDraft } from "../use-workbench";
import styles from "./panels.module.css";

export function KnobsPanel(): ReactNode {
  const { setup, edit } = useDraft();
  const { runtime, knobs } = setup;

  function turn(id: string, value: string): void {
    const others = Object.entries(knobs).filter(([other]) => other !== id);
    const turned = Object.fromEntries(value ? [...others, [id, value]] : others);
    edit({ type: "settings", settings: { runtime, knobs: turned } });
  }

  return (
    <div className={styles.panel} role="group" aria-label="Knobs">
      {knobsOf(runtime).map(({ id, label, description, values }) => (
        <div key={id} className={styles.knob} data-turned={id in knobs}>
          <span>
            <b>{label}</b> <small>{description}</small>
          </span>
          <select
            className="bb-select"
            aria-label={label}
            value={knobs[id] ?? ""}
            onChange={(event) => turn(id, event.target.value)}
          >
            <option value="">default</option>
            {Object.entries(values).map(([value, settings]) => (
              <option key={value} title={settings.join(" ")}>
                {value}
              </option>
            ))}
          </select>
        </div>
      ))}
    </div>
  );
}
