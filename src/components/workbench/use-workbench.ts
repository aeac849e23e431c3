import { useLayoutEffect, useState } from "react";
import type { Knobs } from "../../core/knobs";
import type { ViewOptions } from "../../core/links/link";
import type { Preset } from "../../core/presets";
import type { RunRequest } from "../../core/request";
import type { RuntimeId } from "../../core/runtimes";
import type { ExampleData } from "../../core/example-data";
import { useSandbox } from "../sandbox/SandboxProvider";
import { missingFrom } from "../sandbox/connection";
import { shownFirst, type Opening } from "./opening";
import { knobsAfterSwitch, setupsIn, type Setup } from "./requests";
import { useDraft, type DraftControls } from "./useDraft";
import { usePins, type Pins } from "./usePins";
import { useSession, type SessionControls } from "./useSession";

/** One example as the reader has it now, and all that they can do to it. */
export interface Bench extends ExampleData {
  opening?: Opening;
  draft: DraftControls;
  pins: Pins;
  viewOptions: ViewOptions;
  setViewOptions(viewOptions: ViewOptions): void;
  session: SessionControls;
  setup: Setup;
  preset: Preset;
  setPreset(preset: Preset): void;
  setRuntime(runtime: RuntimeId): void;
  setKnobs(knobs: Knobs): void;
  /** What `benchbook setup` must install before this example runs on the runtime. */
  missing(runtime: RuntimeId): string[];
  /** Runs what is in the editor, with any changes to the request. */
  run(changes?: Partial<RunRequest>): void;
}

export function useWorkbench(data: ExampleData, opening?: Opening): Bench {
  const { example, recording } = data;
  const sandbox = useSandbox();
  const draft = useDraft(example);
  const session = useSession(example.id);
  const pins = usePins(example.id);
  const [viewOptions, setViewOptions] = useState(opening?.link.chart ?? {});
  const preset = draft.preset ?? opening?.link.preset ?? "quick";
  const { setup } = draft;
  const missing = (runtime: RuntimeId) => missingFrom(sandbox, example.language, runtime);

  useLayoutEffect(() => {
    if (opening && !session.latest) session.show(shownFirst(opening));
    // eslint-disable-next-line react-hooks/exhaustive-deps -- only on opening: the reader takes over from there
  }, []);

  /** A runtime that cannot run here may still have been recorded. */
  function showRecordingOf(runtime: RuntimeId): void {
    const recorded = example.comparisons?.find(({ id }) => {
      const result = recording?.comparisons[id];
      return result && setupsIn(result).some((series) => series.runtime === runtime);
    });
    if (recording?.result.runtime === runtime) session.show({ kind: "recorded" });
    else if (recorded) session.show({ kind: "recorded", comparison: recorded.id });
  }

  return {
    ...data,
    opening,
    draft,
    pins,
    viewOptions,
    setViewOptions,
    session,
    setup,
    preset,
    setPreset: draft.setPreset,
    setRuntime(runtime) {
      draft.setSettings({ runtime, knobs: knobsAfterSwitch(setup, runtime) });
      const cannotRun = sandbox.state !== "ready" || missing(runtime).length > 0;
      if (cannotRun && !session.isRunning) showRecordingOf(runtime);
    },
    setKnobs: (knobs) => draft.setSettings({ runtime: setup.runtime, knobs }),
    missing,
    run: (changes) => session.run({ language: example.language, preset, ...setup, ...changes }),
  };
}
