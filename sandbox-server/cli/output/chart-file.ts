import { figureOf, type FigureRequest } from "../../../src/charts/export/figure";
import { PNG_SCALE, specText, svgOf } from "../../../src/charts/export/svg";
import { viewsOf } from "../../../src/charts/views";

export async function chartFile(subject: FigureRequest, extension: string): Promise<string | Buffer> {
  const { result, viewOptions } = subject;
  const views = viewsOf(result.cases, result.imported !== undefined);
  // A page would fall back to another view, but a file must hold the one that was asked for.
  const figure = views.some((view) => view === (viewOptions.view ?? view)) && figureOf(subject);
  if (!figure) throw new Error("The result has nothing to draw in this view.");
  if (extension === "json") return specText(figure);
  const svg = await svgOf(figure);
  return extension === "svg" ? svg : pngOf(svg);
}

async function pngOf(svg: string): Promise<Buffer> {
  const { Resvg } = await import("@resvg/resvg-js");
  // With no font, resvg leaves text out and says nothing.
  if (!new Resvg(svg.replace(/<(rect|path|line)\b[^>]*>/g, "")).getBBox())
    throw new Error("A PNG needs a font, and this machine has none. Install DejaVu, or write an SVG.");
  return new Resvg(svg, { fitTo: { mode: "zoom", value: PNG_SCALE } }).render().asPng();
}
