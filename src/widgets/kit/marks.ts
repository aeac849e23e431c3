/** What a plot is made of. Positions are in the units of its axes. */
import { theme } from "../../charts/spec";

export const colours = {
  blue: "var(--chart-1)",
  orange: "var(--chart-2)",
  green: "var(--chart-3)",
  pink: "var(--chart-4)",
  yellow: "var(--chart-5)",
  sky: "var(--chart-6)",
  purple: "var(--chart-7)",
  grey: "var(--chart-8)",
  ink: theme.ink,
  softInk: theme.softInk,
  faint: theme.rule,
  paper: theme.surface,
  danger: theme.danger,
};

/** Given for a whole mark, or for one of its rows. */
export interface Style {
  colour?: string;
  opacity?: number;
  /** In pixels: a dot's diameter, a line's width, a label's height. */
  size?: number;
  dashed?: boolean;
  tooltip?: string;
  /** For labels: which end lies at the position, and a nudge in pixels. */
  align?: "left" | "center" | "right";
  dx?: number;
  dy?: number;
}

/** A mark with a name is listed in the legend. */
export type MarkStyle = Style & { name?: string };

/** An infinite position is the end of its axis. */
export interface Point extends Style {
  x: number;
  y: number;
}

/** Without `x2` it is vertical, and without `y2` it is horizontal. */
export interface Span extends Point {
  x2?: number;
  y2?: number;
}

export type MarkKind = "dots" | "line" | "area" | "boxes" | "segments" | "labels";

export interface Mark {
  kind: MarkKind;
  rows: Span[];
  style: MarkStyle;
}

const markOf =
  <Row extends Point>(kind: MarkKind) =>
  (rows: Row[], style: MarkStyle = {}): Mark => ({ kind, rows, style });

export const dots = markOf<Point>("dots");
/** Joins its points in order. Each `group` is a line of its own. */
export const line = markOf<Point & { group?: string | number }>("line");
/** Fills from `y` to `y2`. */
export const area = markOf<Point & { y2: number }>("area");
export const boxes = markOf<Span>("boxes");
export const segments = markOf<Span>("segments");
export const labels = markOf<Point & { text: string }>("labels");

export const verticalRule = (x: number, style?: MarkStyle): Mark =>
  segments([{ x, y: -Infinity, y2: Infinity }], { colour: colours.ink, ...style });

export const horizontalRule = (y: number, style?: MarkStyle): Mark =>
  segments([{ x: -Infinity, x2: Infinity, y }], { colour: colours.ink, ...style });

/** The values in order, at 1, 2, 3… */
export const numbered = (values: number[]): Point[] => values.map((y, index) => ({ x: index + 1, y }));

/** A horizontal bar for `boxes`, centred on `y`. */
export function bar(x: number, x2: number, y: number, half = 0.3): Span {
  return { x, x2, y: y - half, y2: y + half };
}
