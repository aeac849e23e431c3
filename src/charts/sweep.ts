/** A parameter sweep: a line for each method over the parameter's values. */
import type { LegendEntry } from "../core/panel-caption";
import type { Sweep } from "../core/sweep";
import { pin, RATIO, shapeAlong, valueAxis, Y_LABEL_ROOM } from "./axes";
import { cutsOf, glyphsOf, endsOf } from "./estimates";
import { labellerOf, shorten } from "./labels";
import { legendOf, type Colours } from "./looks";
import { drawingOf, glyphsWhere, type Drawing, type Panel } from "./panel";
import { parameterAxis } from "./parameters";
import {
  countPoints,
  linesOf,
  valuesToHold,
  withoutFarTail,
  type Quantity,
  type CaseReading,
} from "./readings";
import { DOT_BUDGET, dotsOf } from "./samples";
import { along, axisTitle, dashOfLine, layer, literal, plotHeight, theme, tooltip } from "./spec";
import type { Axis, Layer } from "./spec";
import { hasFailed, readingTooltip, sampleTooltip } from "./words";

type Line = LegendEntry & { readings: CaseReading[] };
type TitledSweep = Sweep & { title: string };

export function sweepPanel(
  quantity: Quantity,
  sweep: TitledSweep,
  colours: Colours,
  log: boolean,
): Omit<Panel, "id"> {
  const { title, better, readings, unit, peers } = quantity;
  const isRatio = unit === RATIO;
  const axis = valueAxis(valuesToHold(log ? readings : readings.map(withoutFarTail)), unit, log, 5);
  const grouped = linesOf(readings, sweep.param);
  const heads = grouped.map(([first]) => (first as CaseReading).item);
  const legend = legendOf(heads, colours, labellerOf(peers, sweep.param));
  const lines = legend.map((entry, index) => ({ ...entry, readings: grouped[index] ?? [] }));
  return {
    title,
    better,
    legend,
    glyphs: glyphsWhere({
      ...glyphsOf(quantity, axis, {
        interval: isRatio ? "ratio-interval" : "point-interval",
        previous: "previous",
      }),
      parity: isRatio,
      failed: readings.some(({ item }) => hasFailed(item)),
    }),
    ...countPoints(readings),
    draw: (width) => draw(quantity, sweep, lines, axis, width),
  };
}

/** Moves each line a few pixels aside, where there is room, so that equal lines do not hide each other. */
function dodgeOf(lineCount: number, pixelsPerStop: number): (line: number) => number {
  const step = Math.min(6, Math.min(20, pixelsPerStop / 4) / lineCount);
  return (line) => (line - (lineCount - 1) / 2) * step;
}

function draw(
  quantity: Quantity,
  { param, values, title: xTitle }: TitledSweep,
  lines: Line[],
  yAxis: Axis,
  width: number,
): Drawing {
  const { unit } = quantity;
  const isRatio = unit === RATIO;
  const padding = { top: 10, right: 6, bottom: 38, left: Y_LABEL_ROOM + (isRatio ? 8 : 0) };
  const height = plotHeight(width) + padding.top + padding.bottom;
  const pixels = width - padding.left - padding.right;
  const xAxis = parameterAxis(values, pixels);
  const dodge = dodgeOf(lines.length, pixels / values.length);

  const at = (value: number): number => pin(yAxis, value).at;
  const point = ({ at, beyond }: ReturnType<typeof pin>, shape?: string) => ({
    y: at,
    shape: shapeAlong("y", beyond, shape),
  });

  const stops = lines.flatMap(({ label, look, readings }, line) =>
    readings.map((reading) => {
      const text = reading.item.params[param];
      const title = `${label}, ${param}=${text}`;
      const mark = {
        line,
        x: Number(text),
        dodge: dodge(line),
        ...look,
        tooltip: readingTooltip(title, reading, quantity),
      };
      return { ...reading, title, mark };
    }),
  );
  const data = {
    // A case with no mean breaks its line, rather than letting it pass through a value never measured.
    lines: stops.map(({ mark, estimate }) => ({ ...mark, y: estimate ? at(estimate.value) : null })),
    means: stops.flatMap(({ mark, estimate }) =>
      estimate ? { ...mark, ...point(pin(yAxis, estimate.value), mark.shape) } : [],
    ),
    intervals: stops.flatMap((stop) => {
      const [y, high] = endsOf(stop)?.map(at) ?? [];
      return y === undefined ? [] : { ...stop.mark, y, high };
    }),
    cuts: stops.flatMap((stop) => cutsOf(stop, yAxis).map((cut) => ({ ...stop.mark, ...point(cut) }))),
    previous: stops.flatMap(({ mark, previous }) => (previous ? { ...mark, y: at(previous.value) } : [])),
    warmups: stops.flatMap(({ mark, warmup }) =>
      warmup ? { ...mark, ...point(pin(yAxis, warmup.latest)) } : [],
    ),
    failures: stops.flatMap(({ mark, item }) => (hasFailed(item) ? { ...mark, y: yAxis.domain[0] } : [])),
    dots: stops.flatMap(({ mark, title, samples }) =>
      dotsOf(samples.length > 1 ? samples : [], yAxis, Math.max(20, DOT_BUDGET / stops.length)).map(
        (dot) => ({
          x: mark.x,
          dodge: mark.dodge,
          ...point(dot),
          colour: mark.colour,
          tooltip: sampleTooltip(title, `Sample ${dot.index + 1}`, dot.value, unit),
        }),
      ),
    ),
    title: [{ text: `${shorten(xTitle, 36)}${xAxis.log ? " (log axis)" : ""}` }],
  };
  const layers = sweepLayers(xAxis.log, yAxis.log, values.length > 20);
  const [frame, axes] = [
    { width, height, padding },
    { x: xAxis, y: yAxis },
  ];
  if (!isRatio) return drawingOf(frame, layers, data, axes);
  const parity = [{ y: 1 }];
  return drawingOf(frame, [...parityLayers(yAxis.log, padding.left), ...layers], { ...data, parity }, axes);
}

/** The line at 1, and beside the axis what lies above and below it. */
function parityLayers(logY: boolean, left: number): Layer[] {
  const side = { type: "text", x: 2 - left, angle: 270, baseline: "top" } as const;
  return [
    layer("parity", { type: "rule", color: theme.ink, strokeWidth: 1.25 }, { y: along("y", logY)("y") }),
    layer("parity", { ...side, y: 0, align: "right", text: "slower →" }, {}),
    layer("parity", { ...side, y: "height", align: "left", text: "← faster" }, {}),
  ];
}

function sweepLayers(logX: boolean, logY: boolean, isDense: boolean): Layer[] {
  const position = { x: along("x", logX)("x"), y: along("y", logY)("y") };
  const coloured = { ...position, color: literal("colour") };
  const shaped = { ...coloured, shape: literal("shape") };
  const line = { ...coloured, detail: { field: "line", type: "nominal" } } as const;

  const xOffset = { expr: "datum.dodge" };
  const point = { type: "point", xOffset, tooltip } as const;
  const broken = { type: "line", xOffset, invalid: "break-paths-show-domains" } as const;
  return [
    layer("previous", { type: "line", xOffset, strokeWidth: 1.5, strokeDash: [2, 2], opacity: 0.6 }, line),
    layer("dots", { ...point, size: 14, opacity: 0.4 }, shaped),
    layer(
      "intervals",
      { type: "rule", xOffset, strokeWidth: 1.5, tooltip },
      { ...coloured, y2: { field: "high" } },
    ),
    layer("cuts", { ...point, size: 35 }, shaped),
    layer("lines", { ...broken, strokeWidth: 2, strokeDash: dashOfLine }, line),
    layer("warmups", { ...point, filled: false, size: 40, strokeWidth: 1.5 }, shaped),
    layer("means", { ...point, size: isDense ? 20 : 55 }, shaped),
    layer("failures", { ...point, shape: "cross", angle: 45, size: 90, color: theme.danger }, position),
    axisTitle,
  ];
}
