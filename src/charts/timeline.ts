/** The timeline: every iteration in order, with warm-up set apart. */
import { max } from "d3-array";
import { formatEstimate, formatValue } from "../core/format";
import type { LegendEntry } from "../core/panel-caption";
import { pin, shapeAlong, valueAxis, Y_LABEL_ROOM } from "./axes";
import { labellerOf } from "./labels";
import { legendOf, type Colours } from "./looks";
import { drawingOf, glyphsWhere, type Drawing, type Panel } from "./panel";
import { countPoints, valuesToHold, type Quantity, type CaseReading } from "./readings";
import { DOT_BUDGET, outlineOf } from "./samples";
import { along, axisTitle, dashOfLine, layer, literal, plotHeight, theme, tooltip } from "./spec";
import type { Axis, Layer } from "./spec";
import { iterationAxis, launchAxis, placeIn, stretchesOf, valuesIn } from "./stretches";
import { hasFailed, sampleTooltip, statusWords } from "./words";

/** How far above the measurements a linear axis follows the warm-up, before it lets it run off the scale. */
const WARMUP_HEADROOM = 3;

type Line = CaseReading & LegendEntry;

export function timelinePanel(quantity: Quantity, colours: Colours, log: boolean): Omit<Panel, "id"> {
  const { title, better, readings, unit } = quantity;
  const cases = readings.map(({ item }) => item);
  const lines = legendOf(cases, colours, labellerOf(quantity.peers)).map((entry, index) => ({
    ...readings[index]!,
    ...entry,
  }));

  const held = valuesToHold(readings.map((reading) => ({ ...reading, estimate: undefined })));
  const warmups = cases.flatMap((item) => item.warmups.flat());
  const ceiling = log ? Infinity : (max(held) ?? 0) * WARMUP_HEADROOM;
  const axis = valueAxis([...held, ...warmups.filter((value) => value <= ceiling)], unit, log, 5);
  return {
    title,
    better,
    legend: lines.map(({ item, label, look }) => ({
      label: hasFailed(item) ? `${label} (${statusWords[item.status]})` : label,
      look,
    })),
    glyphs: glyphsWhere({
      previous: readings.some(({ previous }) => previous),
      "warmup-band": stretchesOf(cases).some(({ stage, launch }) => stage === "warmup" && launch > 0),
      "off-scale": [...held, ...warmups].some((value) => pin(axis, value).beyond),
    }),
    points: countPoints(readings),
    draw: (width) => draw(quantity, lines, axis, width),
  };
}

function draw({ unit, reported }: Quantity, lines: Line[], yAxis: Axis, width: number): Drawing {
  const padding = { top: 22, right: 8, bottom: 38, left: Y_LABEL_ROOM };
  const height = plotHeight(width) + padding.top + padding.bottom - 12;
  const stretches = stretchesOf(lines.map(({ item }) => item));
  const launches = stretches.filter(({ stage }) => stage === "measure").length;
  const plotWidth = width - padding.left - padding.right;
  const limit = Math.max(8, DOT_BUDGET / lines.length / stretches.length);

  const points = lines.flatMap(({ item, label, look }, line) =>
    stretches.flatMap((stretch, part) => {
      const isWarmup = stretch.stage === "warmup";
      const what = reported ? "Value" : isWarmup ? "Warm-up" : "Iteration";
      const where = launches > 1 ? ` of launch ${stretch.launch + 1}` : "";
      const pixels = (stretch.end - stretch.start) * plotWidth;
      const spacing = pixels / stretch.slots;
      const values = valuesIn(item, stretch).map((value, index) => ({ value, index }));
      return outlineOf(values, Math.min(limit, Math.max(8, pixels))).map(({ value, index }) => {
        const { at, beyond } = pin(yAxis, value);
        return {
          line: line * stretches.length + part,
          x: placeIn(stretch, index),
          y: at,
          ...look,
          shape: shapeAlong("y", beyond, look.shape),
          fill: isWarmup && !beyond ? theme.surface : look.colour,
          size: beyond ? 60 : spacing < 3 ? 2 : spacing < 9 ? 10 : 26,
          tooltip: sampleTooltip(label, `${what} ${index + 1}${where}`, value, unit),
        };
      });
    }),
  );

  const highest = max(lines.flatMap(({ item }) => item.warmups.flat())) ?? 0;
  const peak = highest > yAxis.domain[1] ? `, up to ${formatValue(highest, unit).replace("/op", "")}` : "";
  const headings = { warmup: `warm-up${peak}`, measure: "measured" };
  const data = {
    bands: stretches.filter(({ stage }) => stage === "warmup"),
    previous: lines.flatMap(({ previous, look, label }) =>
      previous
        ? {
            y: pin(yAxis, previous.value).at,
            ...look,
            tooltip: { title: label, Before: formatEstimate(previous, unit) },
          }
        : [],
    ),
    points,
    headings: reported
      ? []
      : launches > 1
        ? [{ x: 0, text: peak && headings.warmup, align: "left" }]
        : stretches.map(({ stage, start, end }) =>
            stage === "warmup"
              ? { x: start, text: headings.warmup, align: "left" }
              : { x: end, text: headings.measure, align: "right" },
          ),
    title: [{ text: launches > 1 ? "launch" : reported ? "in the order reported" : "iteration" }],
  };
  const xAxis = launches > 1 ? launchAxis(launches, plotWidth) : iterationAxis(stretches, plotWidth);
  return drawingOf({ width, height, padding }, timelineLayers(yAxis.log), data, { x: xAxis, y: yAxis });
}

function timelineLayers(log: boolean): Layer[] {
  const x = along("x", false, { grid: false });
  const y = along("y", log)("y");
  const color = literal("colour");
  const line = { x: x("x"), y, color, detail: { field: "line", type: "nominal" } } as const;
  const size = { ...literal("size"), type: "quantitative" } as const;
  const point = { x: x("x"), y, stroke: color, fill: literal("fill"), shape: literal("shape"), size };
  const heading = { x: x("x"), text: { field: "text" } };
  return [
    layer(
      "bands",
      { type: "rect", color: theme.ink, opacity: 0.06 },
      { x: x("start"), x2: { field: "end" } },
    ),
    layer(
      "previous",
      { type: "rule", strokeWidth: 1.5, strokeDash: [2, 2], opacity: 0.6, tooltip },
      { y, color },
    ),
    layer("points", { type: "line", strokeWidth: 1.5, strokeDash: dashOfLine, strokeJoin: "round" }, line),
    layer("points", { type: "point", strokeWidth: 1.25, tooltip }, point),
    layer("headings", { type: "text", y: -13, align: { expr: "datum.align" } }, heading),
    axisTitle,
  ];
}
