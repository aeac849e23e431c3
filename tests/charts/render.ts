/* eslint-disable @typescript-eslint/no-explicit-any -- rows and signals are whatever a spec asks for */
import { panelsOf, type ChartOptions } from "../../src/charts/chart";
import { renderSvg } from "../../src/charts/recorded-charts";
import type { Case } from "../../src/core/result";

export function panels(cases: Case[], options: Partial<ChartOptions> = {}) {
  return panelsOf(cases, { view: "comparison", log: false, ...options });
}

/** The first panel's rows of data, its signals, and what Vega makes of them. */
export function drawn(cases: Case[], options: Partial<ChartOptions> = {}) {
  const panel = panels(cases, options)[0]!;
  const drawing = panel.draw(340);
  return {
    panel,
    structure: drawing.structure,
    data: drawing.data as Record<string, any[]>,
    signals: drawing.signals as Record<string, any>,
    svg: () => renderSvg(drawing),
  };
}

export const textsOf = (svg: string) => [...svg.matchAll(/<text[^>]*>([^<]*)</g)].map(([, text]) => text);
