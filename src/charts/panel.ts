import type { TopLevelSpec } from "vega-lite";
import type { Look } from "./looks";
import type { ChartWidth } from "./settings";

/** A kind of mark, which the key under the chart explains. */
export type Glyph =
  | "sample"
  | "reported"
  | "interval"
  | "point-interval"
  | "previous-mean"
  | "warmup"
  | "warmup-band"
  | "previous"
  | "off-scale"
  | "failed";

/** One pair of axes. Cases that differ in mode or unit never share a panel. */
export interface Panel {
  id: string;
  /** What the axis measures. */
  title: string;
  /** Which cases it holds, where they are spread over several panels. */
  subtitle?: string;
  better?: "lower" | "higher";
  legend: { label: string; look: Look }[];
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
