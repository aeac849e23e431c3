import { useRef, useState, type KeyboardEvent, type ReactNode } from "react";
import { isLong, presetIds, presets, type Preset } from "../../../core/presets";
import { runtimesOf } from "../../../core/languages";
import { runtimes, type RuntimeId } from "../../../core/runtimes";
import { useSandbox } from "../../sandbox/SandboxProvider";
import type { Bench } from "../use-workbench";
import { ComparePanel } from "./ComparePanel";
import { KnobsPanel } from "./KnobsPanel";
import { MethodsPanel } from "./MethodsPanel";
import { NeedsNotice } from "./NeedsNotice";
import { SharedRunNotice } from "./SharedRunNotice";
import styles from "./code.module.css";

type Panel = "knobs" | "compare";

const bringIntoView = (panel: HTMLElement | null) => void panel?.scrollIntoView({ block: "nearest" });

export function RunBar({ bench }: { bench: Bench }): ReactNode {
  const { example, setup, preset, session } = bench;
  const [panel, setPanel] = useState<Panel>();
  const openButton = useRef<HTMLButtonElement>(null);
  const turned = Object.keys(setup.knobs).length;
  const { longPresets } = useSandbox();
  const isOff = (id: Preset): boolean => longPresets === false && isLong(id);

  const toggle = (which: Panel) => ({
    ref: panel === which ? openButton : undefined,
    "aria-expanded": panel === which,
    onClick: () => setPanel(panel === which ? undefined : which),
  });

  function closeOnEscape({ key }: KeyboardEvent): void {
    if (key !== "Escape" || !panel) return;
    openButton.current?.focus();
    setPanel(undefined);
  }

  return (
    <div onKeyDown={closeOnEscape}>
      <div className={styles.runBar}>
        <button
          type="button"
          className={`bb-button bb-button--primary ${styles.run}`}
          data-running={session.isRunning}
          title={session.isRunning ? undefined : "Ctrl+Enter, or ⌘+Enter"}
          onClick={session.isRunning ? session.stop : () => bench.run()}
        >
          {session.isRunning ? "Stop" : "Run"}
        </button>
        <select
          className="bb-select"
          aria-label="Runtime"
          value={setup.runtime}
          onChange={(event) => bench.setRuntime(event.target.value as RuntimeId)}
        >
          {runtimesOf(example.language).map((id) => (
            <option key={id} value={id}>
              {runtimes[id].label + (bench.missing(id).length > 0 ? " (absent)" : "")}
            </option>
          ))}
        </select>
        <select
          className="bb-select"
          aria-label="Preset"
          title={presets[preset].description}
          value={preset}
          onChange={(event) => bench.setPreset(event.target.value as Preset)}
        >
          {presetIds.map((id) => (
            <option key={id} value={id} title={presets[id].description} disabled={isOff(id)}>
              {presets[id].label + (isOff(id) ? " (off)" : "")}
            </option>
          ))}
        </select>
        <span className={styles.panelButtons}>
          <button type="button" className="bb-button" {...toggle("knobs")}>
            Knobs {turned > 0 && <span className={styles.count}>{turned}</span>}
          </button>
          <button type="button" className="bb-button" {...toggle("compare")}>
            Compare
          </button>
        </span>
      </div>
      <NeedsNotice bench={bench} />
      <SharedRunNotice session={session} />
      {panel && (
        <div key={panel} ref={bringIntoView}>
          {panel === "knobs" ? <KnobsPanel bench={bench} /> : <ComparePanel bench={bench} />}
          {panel === "compare" && <MethodsPanel bench={bench} />}
        </div>
      )}
    </div>
  );
}
