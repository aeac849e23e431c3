import type { TopLevelSpec } from "vega-lite";
import type { LegendEntry } from "./looks";
import type { ChartWidth } from "./settings";
import { axisSignals, layered, type Axis, type Frame, type Layer } from "./spec";
import type { Glyph } from "./words";

/** One pair of axes. Cases that differ in mode or unit never share a panel. */
export interface Panel {
  id: string;
  /** What the axis measures. */
  title: string;
  /** Which cases it holds, where they are spread over several panels. */
  subtitle?: string;
  better?: "lower" | "higher";
  legend: LegendEntry[];
  glyphs: Glyph[];
  /** How many iterations it stands for. */
  points: number;
  draw: (width: ChartWidth) => Drawing;
}

/**
 * A spec in two parts, so that a live view can take new data without being rebuilt.
 * Readers' text appears only in `data`, never in the structure, where Vega would read it as code.
 */
export interface Drawing {
  structure: TopLevelSpec;
  data: Record<string, object[]>;
  signals: Record<string, unknown>;
  height: number;
}

export function drawingOf(
  frame: Frame,
  layers: Layer[],
  data: Drawing["data"],
  axes: { x?: Axis; y?: Axis },
): Drawing {
  const signals = { ...(axes.x && axisSignals("x", axes.x)), ...(axes.y && axisSignals("y", axes.y)) };
  return { structure: layered(frame, layers), data, signals, height: frame.height };
}

export function specOf({ structure, data, signals }: Drawing): TopLevelSpec {
  const params = Object.entries(signals).map(([name, value]) => ({ name, value }));
  // Vega marks the rows that it is given.
  return { ...structure, params, datasets: structuredClone(data) } as TopLevelSpec;
}

export function glyphsWhere(present: Partial<Record<Glyph, boolean>>): Glyph[] {
  return (Object.keys(present) as Glyph[]).filter((glyph) => present[glyph]);
}

/** Beyond this many panels the reader picks one at a time. */
const PANELS_AT_ONCE = 3;

export function needsPicker(panels: Panel[]): boolean {
  return panels.length > PANELS_AT_ONCE;
}

export function panelsOnShow(panels: Panel[], pickedId?: string): Panel[] {
  return needsPicker(panels) ? [panels.find(({ id }) => id === pickedId) ?? panels[0]!] : panels;
}
