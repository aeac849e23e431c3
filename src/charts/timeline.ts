/** The timeline: every iteration in order, with warm-up and disturbed samples set apart. */
import { max, median } from "d3-array";
import type { Stage } from "../core/events";
import { formatEstimate, formatValue } from "../core/format";
import { mayGoOn } from "../core/going-on";
import type { LegendEntry } from "../core/panel-caption";
import { pin, shapeAlong, valueAxis, Y_LABEL_ROOM } from "./axes";
import { labellerOf } from "./labels";
import { legendOf, type Colours } from "./looks";
import { drawingOf, glyphsWhere, type Drawing, type Panel } from "./panel";
import { countPoints, valuesToHold, type Quantity, type CaseReading } from "./readings";
import { DOT_BUDGET, outlineOf } from "./samples";
import { along, axisTitle, dashOfLine, layer, literal, plotHeight, theme, tooltip } from "./spec";
import type { Axis, Layer } from "./spec";
import { iterationAxis, launchAxis, passagesOf, placeIn, stretchesOf } from "./stretches";
import type { Passage, Stretch } from "./stretches";
import { glyphWords, hasFailed, sampleTooltip, statusWords } from "./words";

/** How far above the measurements a linear axis follows the warm-up, before it lets it run off the scale. */
const WARMUP_HEADROOM = 3;
/** How many times above or below the usual sample an axis follows the disturbed ones. */
const DISTURBED_HEADROOM = 2;
/** The part of the dots that may go to disturbed samples. */
const DISTURBED_SHARE = 0.3;

type Line = CaseReading & LegendEntry & { passages: Passage[] };

function valuesOf(lines: Line[], stage: Stage, kind: "quiet" | "disturbed" = "quiet"): number[] {
  return lines
    .flatMap(({ passages }) => passages.filter(({ stretch }) => stretch.stage === stage))
    .flatMap((passage) => passage[kind].map(({ value }) => value));
}

/** The disturbed samples that lie so near the quiet ones that the axis can hold both. */
function nearDisturbed(line: Line): number[] {
  const disturbed = valuesOf([line], "measure", "disturbed");
  const usual = line.estimate?.value ?? median(disturbed) ?? 0;
  return disturbed.filter(
    (value) => value <= usual * DISTURBED_HEADROOM && value >= usual / DISTURBED_HEADROOM,
  );
}

export function timelinePanel(quantity: Quantity, colours: Colours, log: boolean): Omit<Panel, "id"> {
  const { title, better, readings, unit } = quantity;
  const cases = readings.map(({ item }) => item);
  const stretches = stretchesOf(cases);
  const lines = legendOf(cases, colours, labellerOf(quantity.peers)).map((entry, index) => ({
    ...readings[index]!,
    ...entry,
    passages: passagesOf(cases[index]!, stretches),
  }));

  const held = valuesToHold(
    lines.map((line) => ({ ...line, samples: valuesOf([line], "measure"), estimate: undefined })),
  );
  const [warmups, disturbed] = [valuesOf(lines, "warmup"), valuesOf(lines, "measure", "disturbed")];
  const ceiling = log ? Infinity : (max(held) ?? 0) * WARMUP_HEADROOM;
  const near = [...warmups.filter((value) => value <= ceiling), ...lines.flatMap(nearDisturbed)];
  const axis = valueAxis([...held, ...near], unit, log, 5);
  return {
    title,
    better,
    legend: lines.map(({ item, label, look }) => ({
      label: hasFailed(item) ? `${label} (${statusWords[item.status]})` : label,
      look,
    })),
    glyphs: glyphsWhere({
      previous: readings.some(({ previous }) => previous),
      // From the start where more launches may come, so that the key does not grow under the reader's eyes.
      "warmup-band":
        cases.some(mayGoOn) || stretches.some(({ stage, launch }) => stage === "warmup" && launch > 0),
      disturbed: disturbed.length > 0,
      "off-scale": [...held, ...warmups, ...disturbed].some((value) => pin(axis, value).beyond),
    }),
    ...countPoints(readings),
    draw: (width) => draw(quantity, lines, stretches, axis, width),
  };
}

function draw(
  { unit, reported }: Quantity,
  lines: Line[],
  stretches: Stretch[],
  yAxis: Axis,
  width: number,
): Drawing {
  const padding = { top: 22, right: 8, bottom: 38, left: Y_LABEL_ROOM };
  const height = plotHeight(width) + padding.top + padding.bottom - 12;
  const launches = stretches.filter(({ stage }) => stage === "measure").length;
  const plotWidth = width - padding.left - padding.right;
  const pixelsOf = ({ start, end }: Stretch): number => (end - start) * plotWidth;

  /** The iterations of one kind that are drawn. However few they are, each stretch keeps its lowest and its highest. */
  const dots = (kind: "quiet" | "disturbed", share: number) =>
    lines.flatMap(({ passages, label, look }, line) =>
      passages.flatMap(({ stretch, [kind]: iterations }, part) => {
        const isWarmup = stretch.stage === "warmup";
        const what = reported ? "Value" : isWarmup ? "Warm-up" : "Iteration";
        const where = launches > 1 ? ` of launch ${stretch.launch + 1}` : "";
        const pixels = pixelsOf(stretch);
        const spacing = pixels / stretch.slots;
        const limit = share * Math.min(DOT_BUDGET / lines.length / stretches.length, Math.max(8, pixels));
        return outlineOf(iterations, Math.max(2, limit)).map(({ value, index }) => {
          const { at, beyond } = pin(yAxis, value);
          return {
            line: line * stretches.length + part,
            x: placeIn(stretch, index),
            y: at,
            ...look,
            shape: shapeAlong("y", beyond, look.shape),
            fill: isWarmup && !beyond ? theme.surface : look.colour,
            size: beyond ? (spacing < 3 ? 30 : 60) : spacing < 3 ? 2 : spacing < 9 ? 10 : 26,
            tooltip: sampleTooltip(label, `${what} ${index + 1}${where}`, value, unit),
          };
        });
      }),
    );
  const disturbed = dots("disturbed", DISTURBED_SHARE).map(({ x, y, shape, size, tooltip }) => ({
    x,
    y,
    shape,
    // Any smaller, and an outline would look filled.
    size: Math.max(size, 14),
    tooltip: { ...tooltip, Status: glyphWords.disturbed.meaning },
  }));
  const points = dots("quiet", disturbed.length > 0 ? 1 - DISTURBED_SHARE : 1);

  const highest = max(valuesOf(lines, "warmup")) ?? 0;
  const peak = highest > yAxis.domain[1] ? `, up to ${formatValue(highest, unit).replace("/op", "")}` : "";
  const bands = stretches.filter(({ stage }) => stage === "warmup");
  const isFirstOnly = launches > 1 && bands.length === 1;
  const headings = { warmup: `warm-up${isFirstOnly ? " of launch 1" : ""}${peak}`, measure: "measured" };
  const data = {
    bands,
    previous: lines.flatMap(({ previous, look, label }) =>
      previous
        ? {
            y: pin(yAxis, previous.value).at,
            ...look,
            tooltip: { title: label, Before: formatEstimate(previous, unit) },
          }
        : [],
    ),
    disturbed,
    points,
    headings: reported
      ? []
      : launches > 1
        ? [{ x: 0, text: peak || isFirstOnly ? headings.warmup : "", align: "left" }]
        : stretches.map(({ stage, start, end }) =>
            stage === "warmup"
              ? { x: start, text: headings.warmup, align: "left" }
              : { x: end, text: headings.measure, align: "right" },
          ),
    title: [{ text: launches > 1 ? "launch" : reported ? "in the order reported" : "iteration" }],
  };
  const xAxis = launches > 1 ? launchAxis(stretches, plotWidth) : iterationAxis(stretches, plotWidth);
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
    layer(
      "disturbed",
      { type: "point", filled: false, stroke: theme.softInk, strokeWidth: 1, opacity: 0.55, tooltip },
      { x: x("x"), y, shape: literal("shape"), size },
    ),
    layer("points", { type: "line", strokeWidth: 1.5, strokeDash: dashOfLine, strokeJoin: "round" }, line),
    layer("points", { type: "point", strokeWidth: 1.25, tooltip }, point),
    layer("headings", { type: "text", y: -13, align: { expr: "datum.align" } }, heading),
    axisTitle,
  ];
}
