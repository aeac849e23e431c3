import { useRef, useState, type KeyboardEvent, type ReactNode } from "react";
import { isLong, presetIds, presets, type Preset } from "../../../core/presets";
import { runtimesOf } from "../../../core/languages";
import { runtimes, type RuntimeId } from "../../../core/runtimes";
import { knobsOn } from "../../../core/setup";
import { missingFrom } from "../../sandbox/connection";
import { useSandbox } from "../../sandbox/SandboxProvider";
import { isMeasuring, recordingOn } from "../selectors";
import { useDraft, useSelected, useWorkbench } from "../use-workbench";
import { ComparePanel } from "./ComparePanel";
import { KnobsPanel } from "./KnobsPanel";
import { MethodsPanel } from "./MethodsPanel";
import { NeedsNotice, SharedRunNotice } from "./RunNotices";
import styles from "./code.module.css";

type Panel = "knobs" | "compare";

const bringIntoView = (panel: HTMLElement | null) => void panel?.scrollIntoView({ block: "nearest" });

export function RunBar(): ReactNode {
  const { example, recording, store } = useWorkbench();
  const { setup, preset, edit, run } = useDraft();
  const isRunning = useSelected(isMeasuring);
  const [panel, setPanel] = useState<Panel>();
  const openButton = useRef<HTMLButtonElement>(null);
  const turned = Object.keys(setup.knobs).length;
  const sandbox = useSandbox();
  const isOff = (id: Preset): boolean => sandbox.longPresets === false && isLong(id);
  const isAbsent = (id: RuntimeId): boolean => missingFrom(sandbox, example.language, id).length > 0;

  function chooseRuntime(runtime: RuntimeId): void {
    edit({ type: "settings", settings: { runtime, knobs: knobsOn(runtime, setup) } });
    // A runtime that cannot run here may still have been recorded.
    const id = recordingOn(runtime, { example, recording });
    if (id && !isRunning && (sandbox.state !== "ready" || isAbsent(runtime))) store.dispatch({ type: "showed", id });
  }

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
          data-running={isRunning}
          title={isRunning ? undefined : "Ctrl+Enter, or ⌘+Enter"}
          onClick={() => (isRunning ? store.stop() : run())}
        >
          {isRunning ? "Stop" : "Run"}
        </button>
        <select
          className="bb-select"
          aria-label="Runtime"
          value={setup.runtime}
          onChange={(event) => chooseRuntime(event.target.value as RuntimeId)}
        >
          {runtimesOf(example.language).map((id) => (
            <option key={id} value={id}>
              {runtimes[id].label + (isAbsent(id) ? " (absent)" : "")}
            </option>
          ))}
        </select>
        <select
          className="bb-select"
          aria-label="Preset"
          title={presets[preset].description}
          value={preset}
          onChange={(event) => edit({ type: "preset", preset: event.target.value as Preset })}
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
      <NeedsNotice runtime={setup.runtime} />
      <SharedRunNotice />
      {panel && (
        <div key={panel} ref={bringIntoView}>
          {panel === "knobs" ? <KnobsPanel /> : <ComparePanel />}
          {panel === "compare" && <MethodsPanel />}
        </div>
      )}
    </div>
  );
}
