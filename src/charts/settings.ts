import type { ChartView, ExampleSettings } from "../core/example";

export type ChartSettings = ExampleSettings["chart"];

/**
 * Charts are laid out at one of these widths and scaled to fit. A recorded chart therefore ships
 * in every layout, and the live view that replaces it is identical to the pixel.
 */
export const chartWidths = [340, 440, 580] as const;
export type ChartWidth = (typeof chartWidths)[number];

/** The chart that a recorded result opens with, drawn at build time. */
export interface RecordedCharts {
  view: ChartView;
  /** SVG markup by panel id, then by width. */
  panels: Record<string, Record<ChartWidth, string>>;
}
