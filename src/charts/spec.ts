/** The Vega-Lite that all charts share. */
import type { Config, TopLevelSpec } from "vega-lite";

type LayeredSpec = Extract<TopLevelSpec, { layer: unknown }>;
export type Layer = LayeredSpec["layer"][number];
type Unit = Extract<Layer, { mark: unknown }>;
type Encoding = NonNullable<Unit["encoding"]>;

/** CSS variables, so that one SVG suits both themes. */
export const theme = {
  ink: "var(--bb-ink)",
  softInk: "var(--bb-ink-soft)",
  surface: "var(--bb-surface)",
  rule: "var(--bb-rule)",
  grid: "var(--bb-grid)",
  danger: "var(--bb-danger)",
  font: "var(--bb-font-ui)",
  codeFont: "var(--bb-font-code)",
};

const config: Config = {
  // The table is the accessible form; a label on every dot would only be noise.
  aria: false,
  font: theme.font,
  view: { stroke: null },
  axis: {
    domain: false,
    ticks: false,
    gridColor: theme.grid,
    labelColor: theme.softInk,
    labelFontSize: 12,
    labelPadding: 6,
    labelOverlap: false,
  },
  text: { color: theme.softInk, fontSize: 12 },
  point: { filled: true, opacity: 1 },
};

export interface Frame {
  width: number;
  height: number;
  padding: { top: number; right: number; bottom: number; left: number };
}

/** Sizes are given, never measured: the plot then stays still as labels change, and Node needs no fonts. */
export function layered({ width, height, padding }: Frame, layer: Layer[]): TopLevelSpec {
  return {
    width: width - padding.left - padding.right,
    height: height - padding.top - padding.bottom,
    padding,
    autosize: "none",
    background: "transparent",
    config,
    layer,
  };
}

export function layer(data: string, mark: Unit["mark"], encoding: Encoding): Layer {
  return { data: { name: data }, mark, encoding };
}

/** A field that already holds a pixel, a colour or a shape. */
export const literal = (field: string) => ({ field, type: "nominal", scale: null, legend: null }) as const;
export const pixel = (field: string) => ({ field, type: "quantitative", scale: null, axis: null }) as const;

export const tooltip = { expr: "datum.tooltip" };

export interface Axis {
  log: boolean;
  domain: [number, number];
  ticks: number[];
  labels: string[];
}

/** Positions a field on an axis whose domain and ticks are signals, and so can change in a live view. */
export function along(name: "x" | "y", log: boolean, style: { grid?: boolean; orient?: "top" } = {}) {
  return (field: string) =>
    ({
      field,
      type: "quantitative",
      stack: null,
      scale: { type: log ? "log" : "linear", domain: { expr: `${name}Domain` }, nice: false, clamp: true },
      axis: {
        title: null,
        values: { expr: `${name}Ticks` },
        labelExpr: `${name}Labels[indexof(${name}Ticks, datum.value)]`,
        // Vega thins out ticks beyond this count, even given ones.
        tickCount: 100,
        labelFlush: name === "x",
        ...style,
      },
    }) as const;
}

export function axisSignals(name: "x" | "y", { domain, ticks, labels }: Axis): Record<string, unknown> {
  return { [`${name}Domain`]: domain, [`${name}Ticks`]: ticks, [`${name}Labels`]: labels };
}

export const dashOfLine = { expr: "datum.dash" };

export const plotHeight = (width: number): number => Math.round(130 + width / 5);

/** The title of the horizontal axis is a mark, because it can hold the reader's text. */
export const axisTitle = layer(
  "title",
  { type: "text", x: { expr: "width / 2" }, y: { expr: "height + 30" } },
  { text: { field: "text" } },
);
