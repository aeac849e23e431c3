/** The words around an exported plot, which on a page are HTML. */
import type { Look } from "../../core/panel-caption";
import { literal, pixel, theme, type Layer } from "../spec";

export interface Line {
  text: string;
  size: number;
  weight?: "bold";
  colour?: string;
  /** Space kept above it. */
  gap?: number;
  /** Longer text is cut. */
  mostLines?: number;
  /** Makes it an entry of the legend. */
  look?: Look;
}

/** Nothing is measured, so a letter is taken to be this wide, in ems. */
const [LETTER, BOLD_LETTER] = [0.56, 0.63];
const LINE_HEIGHT = 1.45;
const SAMPLE_WIDTH = 24;
const MOST_LINES = 4;

function wrap(line: Line, width: number): Line[] {
  const { look, size, weight, mostLines = MOST_LINES } = line;
  const letters = Math.floor((width - (look ? SAMPLE_WIDTH : 0)) / (size * (weight ? BOLD_LETTER : LETTER)));
  const pieces =
    line.text.replace(/\s+/g, " ").match(new RegExp(`\\S.{0,${letters - 1}}(?= |$)|\\S{${letters}}`, "gu")) ??
    [];
  return pieces.slice(0, mostLines).map((text, index) => ({
    ...line,
    text: index === mostLines - 1 && pieces.length > mostLines ? `${text}…` : text,
    gap: index === 0 ? line.gap : 0,
    look: index === 0 ? line.look : undefined,
  }));
}

export interface Space {
  /** Where the text starts and how wide it may be. */
  left: number;
  width: number;
  /** Kept clear for the axes of the plots above and below. */
  above: number;
  below: number;
}

/** The text is all data, so Vega never reads it as code. */
export function caption(
  lines: Line[],
  { left, width, above, below }: Space,
): { height: number; layer: Layer[] } {
  let top = above;
  const rows = lines
    .flatMap((line) => wrap(line, width))
    .map(({ text, size, weight = "normal", colour = theme.softInk, look, gap = 0 }) => {
      top += gap;
      const y = top + (size * LINE_HEIGHT) / 2;
      top += size * LINE_HEIGHT;
      return { text, size, weight, ink: colour, x: left + (look ? SAMPLE_WIDTH + 6 : 0), y, ...look };
    });
  const y = pixel("y");
  const entries = { values: rows.filter(({ shape }) => shape) };
  const color = literal("colour");
  const layer: Layer[] = [
    {
      data: { values: rows },
      mark: {
        type: "text",
        align: "left",
        fontSize: { expr: "datum.size" },
        fontWeight: { expr: "datum.weight" },
      },
      encoding: { x: pixel("x"), y, text: { field: "text" }, color: literal("ink") },
    },
    {
      data: entries,
      mark: { type: "rule", strokeWidth: 2, strokeDash: { expr: "datum.dash" } },
      encoding: { x: { value: left }, x2: { value: left + SAMPLE_WIDTH }, y, color },
    },
    {
      data: entries,
      mark: { type: "point", size: 50 },
      encoding: { x: { value: left + SAMPLE_WIDTH / 2 }, y, color, shape: literal("shape") },
    },
  ];
  return { height: Math.ceil(top + below), layer };
}
