import type { ExampleSettings } from "../core/example";

export type ChartSettings = ExampleSettings["chart"];

/**
 * Charts are laid out at one of these widths and scaled to fit. A recorded chart therefore ships
 * in every layout, and the live view that replaces it is identical to the pixel.
 */
export const chartWidths = [340, 440, 580] as const;
export type ChartWidth = (typeof chartWidths)[number];
