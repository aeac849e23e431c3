import { parse, View, type Spec } from "vega";
import { expressionInterpreter } from "vega-interpreter";

/** Draws without a page. With Vega's interpreter, so that a browser needs no `unsafe-eval`. */
export async function toSvg(spec: Spec): Promise<string> {
  const view = new View(parse(spec, undefined, { ast: true }), {
    renderer: "none",
    expr: expressionInterpreter,
  });
  return view.toSVG().finally(() => view.finalize());
}
