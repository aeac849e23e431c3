/** The comparison: a row for each case, with its samples, mean and interval. */
import { groups } from "d3-array";
import { pin, valueAxis } from "./axes";
import { labellerOf, shorten } from "./labels";
import { colourOf, type Colours } from "./looks";
import { glyphsWhere, type Drawing, type Panel } from "./panel";
import { countPoints, hasFailed, valuesToHold, type Quantity, type Reading } from "./readings";
import { DOT_BUDGET, dotsOf, jitter } from "./samples";
import { along, axisSignals, layer, layered, literal, pixel, theme, tooltip, type Layer } from "./spec";
import { readingTooltip, sampleTooltip, summaryOf } from "./words";

const FONT_SIZE = 12;
/** The advance of a monospaced letter. */
const CELL = FONT_SIZE * 0.605;
const LABEL_HEIGHT = 18;
const GROUP_GAP = 10;

export function rowsPanel(quantity: Quantity, colours: Colours, log: boolean): Omit<Panel, "id"> {
  const { title, better, readings, reported } = quantity;
  const hasSamples = readings.some(({ samples }) => samples.length > 0);
  return {
    title,
    better,
    legend: [],
    glyphs: glyphsWhere({
      [reported ? "reported" : "sample"]: hasSamples,
      interval: readings.some(({ estimate }) => typeof estimate?.error === "number"),
      warmup: readings.some(({ warmup }) => warmup),
      "ghost-mean": readings.some(({ ghost }) => ghost),
      "off-scale": log && valuesToHold(readings).some((value) => value <= 0),
    }),
    points: countPoints(readings),
    draw: (width) => draw(quantity, colours, log, width),
  };
}

/** The series of one benchmark sit together, with a gap before the next benchmark. */
function arrange(readings: Reading[], rowHeight: number): { reading: Reading; top: number }[] {
  const benchmarks = groups(readings, ({ item }) => JSON.stringify([item.class, item.name, item.params]));
  const gap = benchmarks.length < readings.length ? GROUP_GAP : 0;
  return benchmarks
    .flatMap(([, members], group) => members.map((reading) => ({ reading, group })))
    .map(({ reading, group }, index) => ({ reading, top: index * rowHeight + group * gap }));
}

function draw(quantity: Quantity, colours: Colours, log: boolean, width: number): Drawing {
  const { readings, unit } = quantity;
  const isLong = readings.length > 8;
  const barHeight = isLong ? 12 : 20;
  const rowHeight = LABEL_HEIGHT + barHeight + (isLong ? 4 : 10);
  const padding = { top: isLong ? 20 : 0, right: 6, bottom: isLong ? 0 : 20, left: 6 };
  const plotWidth = width - padding.left - padding.right;
  const axis = valueAxis(valuesToHold(readings), unit, log, Math.round(width / 100));
  const labelOf = labellerOf(readings.map(({ item }) => item));
  const placed = arrange(readings, rowHeight);

  const rows = placed.map(({ reading, top }) => {
    const label = labelOf(reading.item);
    const summary = summaryOf(reading, unit);
    // Room for the usual summary is kept from the start, so that the label does not change as numbers arrive.
    const cells = Math.floor(plotWidth / CELL) - Math.min(Math.max(summary.length, 16), 28);
    const bar = top + LABEL_HEIGHT;
    const mark = {
      top: bar,
      middle: bar + barHeight / 2,
      bottom: bar + barHeight,
      colour: colourOf(reading.item, colours),
      tooltip: readingTooltip(label, reading, quantity),
    };
    const text = {
      label: shorten(label, cells),
      summary: shorten(summary, 30),
      baseline: bar - 5,
      ink: hasFailed(reading.item) ? theme.danger : reading.estimate ? theme.ink : theme.softInk,
    };
    return { ...reading, label, mark, text };
  });

  const at = (value: number): number => pin(axis, value).at;
  const arrows = { low: "triangle-left", high: "triangle-right" };
  const data = {
    rows: rows.map(({ mark, text }) => ({ ...mark, ...text })),
    means: rows.flatMap(({ mark, estimate }) =>
      estimate ? { ...mark, zero: at(0), mean: at(estimate.mean) } : [],
    ),
    intervals: rows.flatMap(({ mark, estimate }) =>
      estimate?.error
        ? { ...mark, low: at(estimate.mean - estimate.error), high: at(estimate.mean + estimate.error) }
        : [],
    ),
    ghosts: rows.flatMap(({ mark, ghost }) => (ghost ? { ...mark, mean: at(ghost.mean) } : [])),
    warmups: rows.flatMap(({ mark, warmup }) => {
      if (!warmup) return [];
      const { at, beyond } = pin(axis, warmup.latest);
      return { ...mark, at, shape: beyond ? arrows[beyond] : "circle" };
    }),
    dots: rows.flatMap(({ mark, label, samples, estimate }) =>
      dotsOf(
        samples.length === 0 && estimate && log ? [estimate.mean] : samples,
        axis,
        Math.max(40, DOT_BUDGET / rows.length),
      ).map((dot) => ({
        at: dot.at,
        middle: mark.middle + jitter(dot.index) * (barHeight / 2 - 3),
        colour: mark.colour,
        shape: dot.beyond ? arrows[dot.beyond] : "circle",
        tooltip:
          samples.length > 1
            ? sampleTooltip(label, `Sample ${dot.index + 1}`, dot.value, unit)
            : mark.tooltip,
      })),
    ),
  };

  const height = (placed.at(-1)?.top ?? 0) + rowHeight + padding.top + padding.bottom;
  const structure = layered({ width, height, padding }, layers(log, isLong));
  return { structure, data, signals: axisSignals("x", axis), height };
}

function layers(log: boolean, isLong: boolean): Layer[] {
  const x = along("x", log, isLong ? { orient: "top" } : {});
  const across = { y: pixel("top"), y2: { field: "bottom" } };
  const middle = { y: pixel("middle") };
  const color = literal("colour");
  const text = { type: "text", fontSize: FONT_SIZE, baseline: "alphabetic", tooltip } as const;
  const dots = { x: x("at"), ...middle, color, shape: literal("shape") };
  return [
    // A bar's length means nothing on a log axis, which has no zero.
    ...(log
      ? []
      : [
          layer(
            "means",
            { type: "rect", opacity: 0.25, tooltip },
            { x: x("zero"), x2: { field: "mean" }, ...across, color },
          ),
        ]),
    layer(
      "ghosts",
      { type: "rule", color: theme.softInk, strokeWidth: 2, strokeDash: [2, 2], tooltip },
      { x: x("mean"), ...across },
    ),
    layer("dots", { type: "point", size: isLong ? 22 : 34, opacity: 0.8, tooltip }, dots),
    layer("warmups", { type: "point", filled: false, size: 40, strokeWidth: 1.5, tooltip }, dots),
    layer(
      "intervals",
      { type: "rule", color: theme.ink, strokeWidth: 1.5, tooltip },
      { x: x("low"), x2: { field: "high" }, ...middle },
    ),
    layer(
      "means",
      { type: "rule", color: theme.ink, strokeWidth: 1.5, tooltip },
      { x: x("mean"), ...across },
    ),
    layer(
      "rows",
      { ...text, x: 0, align: "left", font: theme.codeFont, color: theme.ink },
      { y: pixel("baseline"), text: { field: "label" } },
    ),
    layer(
      "rows",
      { ...text, x: "width", align: "right" },
      { y: pixel("baseline"), text: { field: "summary" }, color: literal("ink") },
    ),
  ];
}
