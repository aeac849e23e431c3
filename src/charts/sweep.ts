/** A parameter sweep: a line for each method over the parameter's values. */
import { greatest, groups, sort } from "d3-array";
import type { Case } from "../core/result";
import { parameterAxis, pin, valueAxis, Y_LABEL_ROOM } from "./axes";
import { keyOf, labellerOf, paramNamesOf, shorten, withoutParam } from "./labels";
import { looksOf, type Colours, type Look } from "./looks";
import { glyphsWhere, type Drawing, type Panel } from "./panel";
import { countPoints, hasFailed, valuesToHold, type Quantity, type Reading } from "./readings";
import { DOT_BUDGET, dotsOf } from "./samples";
import {
  along,
  axisSignals,
  dashOfLine,
  layer,
  layered,
  literal,
  plotHeight,
  theme,
  tooltip,
  type Layer,
} from "./spec";
import { readingTooltip, sampleTooltip } from "./words";

export interface Sweep {
  param: string;
  /** In ascending order. */
  values: number[];
}

export const isSwept = (item: Case, param: string): boolean => Object.hasOwn(item.params, param);

/** The numeric parameter with the most values, if any has several. */
export function sweepOf(cases: Case[]): Sweep | undefined {
  const sweeps = paramNamesOf(cases).flatMap((param) => {
    const texts = new Set(cases.filter((item) => isSwept(item, param)).map((item) => item.params[param]));
    const values = sort(new Set([...texts].map((text) => (text?.trim() ? Number(text) : NaN))));
    // "1" and "01" are two cases but one number, and would be drawn on top of each other.
    return values.length > 1 &&
      values.length === texts.size &&
      values.every((value) => Math.abs(value) < 1e100)
      ? { param, values }
      : [];
  });
  return greatest(sweeps, ({ values }) => values.length);
}

interface Line {
  label: string;
  look: Look;
  readings: Reading[];
}

export function sweepPanel(
  quantity: Quantity,
  sweep: Sweep,
  colours: Colours,
  log: boolean,
): Omit<Panel, "id"> {
  const { title, better, readings, reported } = quantity;
  const grouped = groups(readings, ({ item }) => keyOf(withoutParam(item, sweep.param))).map(
    ([, line]) => line,
  );
  const heads = grouped.map(([first]) => withoutParam((first as Reading).item, sweep.param));
  const labelOf = labellerOf(heads);
  const looks = looksOf(heads, colours);
  const lines = heads.map((head, index) => ({
    label: labelOf(head),
    look: looks[index] as Look,
    readings: grouped[index] ?? [],
  }));
  return {
    title,
    better,
    legend: lines.map(({ label, look }) => ({ label, look })),
    glyphs: glyphsWhere({
      [reported ? "reported" : "sample"]: readings.some(({ samples }) => samples.length > 1),
      "point-interval": readings.some(({ estimate }) => typeof estimate?.error === "number"),
      warmup: readings.some(({ warmup }) => warmup),
      ghost: readings.some(({ ghost }) => ghost),
      "off-scale": log && valuesToHold(readings).some((value) => value <= 0),
      failed: readings.some(({ item }) => hasFailed(item)),
    }),
    points: countPoints(readings),
    draw: (width) => draw(quantity, sweep, lines, log, width),
  };
}

function draw(
  quantity: Quantity,
  { param, values }: Sweep,
  lines: Line[],
  log: boolean,
  width: number,
): Drawing {
  const { unit, readings } = quantity;
  const padding = { top: 10, right: 14, bottom: 38, left: Y_LABEL_ROOM };
  const height = plotHeight(width) + padding.top + padding.bottom;
  const xAxis = parameterAxis(values, width - padding.left - padding.right);
  const yAxis = valueAxis(valuesToHold(readings), unit, log, 5);
  const at = (value: number): number => pin(yAxis, value).at;
  const arrows = { low: "triangle-down", high: "triangle-up" };
  const point = (value: number, shape: string) => {
    const { at, beyond } = pin(yAxis, value);
    return { y: at, shape: beyond ? arrows[beyond] : shape };
  };

  const stops = lines.flatMap(({ label, look, readings }, line) =>
    readings.map((reading) => {
      const text = reading.item.params[param];
      const title = `${label}, ${param}=${text}`;
      const mark = { line, x: Number(text), ...look, tooltip: readingTooltip(title, reading, quantity) };
      return { ...reading, title, mark };
    }),
  );
  const data = {
    // A case with no mean breaks its line, rather than letting it pass through a value never measured.
    lines: stops.map(({ mark, estimate }) => ({ ...mark, y: estimate ? at(estimate.mean) : null })),
    means: stops.flatMap(({ mark, estimate }) =>
      estimate ? { ...mark, ...point(estimate.mean, mark.shape) } : [],
    ),
    intervals: stops.flatMap(({ mark, estimate }) =>
      estimate?.error
        ? { ...mark, y: at(estimate.mean - estimate.error), high: at(estimate.mean + estimate.error) }
        : [],
    ),
    ghosts: stops.flatMap(({ mark, ghost }) => (ghost ? { ...mark, y: at(ghost.mean) } : [])),
    warmups: stops.flatMap(({ mark, warmup }) =>
      warmup ? { ...mark, ...point(warmup.latest, "circle") } : [],
    ),
    failures: stops.flatMap(({ mark, item }) => (hasFailed(item) ? { ...mark, y: yAxis.domain[0] } : [])),
    dots: stops.flatMap(({ mark, title, samples }) =>
      dotsOf(samples.length > 1 ? samples : [], yAxis, Math.max(20, DOT_BUDGET / stops.length)).map(
        (dot) => ({
          x: mark.x,
          y: dot.at,
          colour: mark.colour,
          tooltip: sampleTooltip(title, `Sample ${dot.index + 1}`, dot.value, unit),
        }),
      ),
    ),
    title: [{ text: `${shorten(param, 30)}${xAxis.log ? " (log axis)" : ""}` }],
  };
  const structure = layered({ width, height, padding }, layers(xAxis.log, log, values.length > 20));
  return { structure, data, signals: { ...axisSignals("x", xAxis), ...axisSignals("y", yAxis) }, height };
}

function layers(logX: boolean, logY: boolean, isDense: boolean): Layer[] {
  const position = { x: along("x", logX)("x"), y: along("y", logY)("y") };
  const coloured = { ...position, color: literal("colour") };
  const shaped = { ...coloured, shape: literal("shape") };
  const line = { ...coloured, detail: { field: "line", type: "nominal" } } as const;
  return [
    layer("ghosts", { type: "line", strokeWidth: 1.5, strokeDash: [2, 2], opacity: 0.55 }, line),
    layer("dots", { type: "point", size: 14, opacity: 0.4, tooltip }, coloured),
    layer("intervals", { type: "rule", strokeWidth: 1.5, tooltip }, { ...coloured, y2: { field: "high" } }),
    layer(
      "lines",
      { type: "line", strokeWidth: 2, strokeDash: dashOfLine, invalid: "break-paths-show-domains" },
      line,
    ),
    layer("warmups", { type: "point", filled: false, size: 40, strokeWidth: 1.5, tooltip }, shaped),
    layer("means", { type: "point", size: isDense ? 20 : 55, tooltip }, shaped),
    layer(
      "failures",
      { type: "point", shape: "cross", angle: 45, size: 90, color: theme.danger, tooltip },
      position,
    ),
    layer(
      "title",
      { type: "text", x: { expr: "width / 2" }, y: { expr: "height + 30" } },
      { text: { field: "text" } },
    ),
  ];
}
