import { compile } from "vega-lite";
import type { Frame } from "../spec";
import { toSvg } from "../to-svg";
import type { Figure } from "./figure";

/** A PNG has this many pixels for each of the SVG's. */
export const PNG_SCALE = 2;

/** What XML cannot hold, though a name in an imported file can. */
const NOT_XML = /(?![\t\n\r])[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu;

export async function svgOf({ spec, width, height }: Figure): Promise<string> {
  const { top, right, bottom, left } = spec.padding as Frame["padding"];
  // Left to size itself, Vega would go by its guess at the width of text, which is far too wide in Node.
  const size = { autosize: "none", width: width - left - right, height: height - top - bottom } as const;
  const svg = await toSvg({ ...compile(structuredClone(spec)).spec, ...size });
  return svg.replace(NOT_XML, "\uFFFD");
}

export const specText = ({ spec }: Figure): string => `${JSON.stringify(spec, null, 2)}\n`;
