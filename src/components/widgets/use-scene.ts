import { useDeferredValue, useMemo, useState } from "react";
import type { Control } from "../../widgets/kit/controls";
import type { Opening } from "../../widgets/kit/opening";
import type { Changes, Problem, Sample, Scene, View } from "../../widgets/kit/scene";
import { loadLiveView } from "../results/load-live-view";

/** What the plugin makes of one scene. */
export interface SceneData {
  opening: Opening;
  load(): Promise<Scene>;
}

type Show = (changes: Changes) => View | Problem;

const notLoaded: Show = () => ({
  problem: "The widget could not be loaded. Check your connection, and try again.",
});

async function loadShow({ load }: SceneData): Promise<Show> {
  const [scene, { viewOf }] = await Promise.all([load(), import("../../widgets/kit/scene"), loadLiveView()]);
  return (changes) => viewOf(scene, changes);
}

export function useScene(data: SceneData) {
  const [show, setShow] = useState<Show>();
  const [changes, setChanges] = useState<Changes>();
  // The latest that could be shown.
  const [view, setView] = useState<View | Opening["view"]>(data.opening.view);

  // A slider keeps up with the hand even when the sums do not.
  const settled = useDeferredValue(changes);
  const latest = useMemo(() => settled && show?.(settled), [show, settled]);
  if (latest && !("problem" in latest) && latest !== view) setView(latest);

  /** Fetches the code and Vega, which the first change will need. */
  function wake(): void {
    if (show && show !== notLoaded) return;
    void loadShow(data)
      .catch(() => notLoaded)
      .then((loaded) => setShow(() => loaded));
  }

  function change(next: (before: Changes) => Changes): void {
    wake();
    setChanges((before = {}) => ({ ...before, ...next(before) }));
  }

  return {
    settings: changes?.settings ?? {},
    sample: changes?.sample,
    view,
    problem: latest && "problem" in latest ? latest.problem : undefined,
    isChanged: Boolean(changes?.settings ?? changes?.draws),
    wake,
    set: (name: string, value: Control["value"]) =>
      change(({ settings }) => ({ settings: { ...settings, [name]: value } })),
    setSample: (sample: Sample | undefined) => change(() => ({ sample })),
    drawAgain: () => change(({ draws = 0 }) => ({ draws: draws + 1 })),
    reset: () => change(() => ({ settings: undefined, draws: undefined })),
  };
}
