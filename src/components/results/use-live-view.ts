import { useEffect, useRef, useState } from "react";
import type { Drawing } from "../../charts/panel";
import type { LiveView } from "./live-view";
import { loadLiveView } from "./load-live-view";

/** Loads Vega once there is something to draw, and keeps the latest drawing on show in the element that takes `host`. */
export function useLiveView<Width extends number>(
  draw: ((width: Width) => Drawing) | undefined,
  widths: readonly [Width, ...Width[]],
) {
  const host = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<LiveView>();
  const [width, setWidth] = useState<Width>();
  const [drawn, setDrawn] = useState<"not yet" | "yes" | "failed">("not yet");
  const isWanted = draw !== undefined;

  useEffect(() => {
    const element = host.current;
    if (!isWanted || !element) return;
    let created: LiveView | undefined;
    let isGone = false;
    loadLiveView().then(
      ({ LiveView }) =>
        isGone || setView((created = new LiveView(element, (ok) => setDrawn(ok ? "yes" : "failed")))),
      () => setDrawn("failed"),
    );
    // The stylesheet chooses the layout, as it does for the pre-rendered SVGs.
    const observer = new ResizeObserver(() => {
      const chosen = Number(getComputedStyle(element).getPropertyValue("--chart-width"));
      setWidth(widths.find((candidate) => candidate === chosen) ?? widths[0]);
    });
    observer.observe(element);
    return () => {
      isGone = true;
      observer.disconnect();
      created?.close();
    };
  }, [isWanted, widths]);

  useEffect(() => {
    if (draw && width) view?.show(() => draw(width));
  }, [view, draw, width]);

  return { host, drawn };
}
