/** The comparison: a row for each case, with its samples, mean and interval. */
import { groups } from "d3-array";
import { sharedScale } from "../core/format";
import { workOf } from "../core/identity";
import { pin, shapeAlong, valueAxis } from "./axes";
import { cutsOf, glyphsOf, endsOf } from "./estimates";
import { labellerOf, shorten, wrap } from "./labels";
import { colourOf, type Colours } from "./looks";
import { drawingOf, glyphsWhere, type Drawing, type Panel } from "./panel";
import { countPoints, valuesToHold, withoutFarTail, type Quantity, type CaseReading } from "./readings";
import { DOT_BUDGET, dotsOf, jitter } from "./samples";
import { along, layer, literal, pixel, theme, tooltip, type Axis, type Layer } from "./spec";
import { hasFailed, readingTooltip, sampleTooltip, summaryOf, type Tooltip } from "./words";

const ROW_FONT_SIZE = 12;
const LINE_HEIGHT = 15;
/** The advance of a monospaced letter. */
const CELL = ROW_FONT_SIZE * 0.605;
const LABEL_HEIGHT = 18;
const GROUP_GAP = 10;
/** Kept for the summary from the start, so that a label is not broken anew as numbers arrive. */
const SUMMARY_CELLS = 17;
/** A long chart repeats its axis after so many rows, so that one is always in sight. */
const ROWS_PER_RULER = 15;
const RULER_HEIGHT = 24;

/** Its letters are narrower than a label's. */
const cellsOfSummary = ({ length }: string): number => Math.ceil(length * 0.85);

export function rowsPanel(quantity: Quantity, colours: Colours, log: boolean): Omit<Panel, "id"> {
  const { title, better, readings, unit } = quantity;
  const axis = valueAxis(valuesToHold(log ? readings : readings.map(withoutFarTail)), unit, log, 4);
  return {
    title,
    better,
    legend: [],
    glyphs: glyphsWhere(glyphsOf(quantity, axis, { interval: "interval", previous: "previous-mean" })),
    ...countPoints(readings),
    draw: (width) => draw(quantity, colours, axis, width),
  };
}

interface Row extends CaseReading {
  label: string;
  /** What all of the row's marks share. */
  mark: { top: number; middle: number; bottom: number; colour: string; tooltip: Tooltip };
  text: { above: string; label: string; summary: string; baseline: number; ink: string };
}

/** Stacks the rows. The series of one benchmark sit together, with a gap before the next benchmark. */
function arrange(quantity: Quantity, colours: Colours, width: number, barHeight: number) {
  const { readings, unit, peers } = quantity;
  const labelOf = labellerOf(peers);
  const hasModes = new Set(readings.map(({ item }) => item.mode)).size > 1;
  const benchmarks = groups(readings, ({ item }) => workOf(item));
  const groupGap = benchmarks.length < readings.length ? GROUP_GAP : 0;
  const cells = Math.floor(width / CELL);
  const rows: Row[] = [];
  const rulers: number[] = [];
  const means = readings.map(({ estimate }) => estimate?.value);
  const scale = sharedScale(unit, means);
  let y = 0;
  for (const [, members] of benchmarks) {
    if (rows.length >= (rulers.length + 1) * ROWS_PER_RULER && readings.length - rows.length > 3) {
      y += RULER_HEIGHT;
      rulers.push(y - 6);
    }
    for (const reading of members) {
      const label = labelOf(reading.item) + (hasModes ? `, ${reading.item.mode}` : "");
      const summary = shorten(summaryOf(reading, unit, scale), 34);
      const [above, beside] = wrap(label, { above: cells, beside: cells - SUMMARY_CELLS });
      const top = y + LABEL_HEIGHT + (above ? LINE_HEIGHT : 0);
      const colour = colourOf(reading.item, colours);
      const tooltip = readingTooltip(label, reading, quantity);
      const ink = hasFailed(reading.item) ? theme.danger : reading.estimate ? theme.ink : theme.softInk;
      rows.push({
        ...reading,
        label,
        mark: { top, middle: top + barHeight / 2, bottom: top + barHeight, colour, tooltip },
        text: {
          above,
          label: shorten(beside, cells - cellsOfSummary(summary)),
          summary,
          baseline: top - 5,
          ink,
        },
      });
      y = top + barHeight * 1.4;
    }
    y += groupGap;
  }
  return { rows, rulers };
}

function draw(quantity: Quantity, colours: Colours, axis: Axis, width: number): Drawing {
  const { readings, unit } = quantity;
  const isLong = readings.length > 8;
  const barHeight = isLong ? 12 : readings.length > 4 ? 20 : 26;
  const padding = { top: isLong ? 20 : 0, right: 6, bottom: isLong ? 0 : 20, left: 6 };
  const { rows, rulers } = arrange(quantity, colours, width - padding.left - padding.right, barHeight);

  const at = (value: number): number => pin(axis, value).at;
  const point = ({ at, beyond }: ReturnType<typeof pin>) => ({ at, shape: shapeAlong("x", beyond) });
  const data = {
    rows: rows.map(({ mark, text }) => ({ ...mark, ...text })),
    rulers: rulers.flatMap((baseline) =>
      axis.ticks.map((at, index) => {
        const align = at === axis.domain[0] ? "left" : at === axis.domain[1] ? "right" : "center";
        return { at, baseline, align, label: axis.labels[index] };
      }),
    ),
    means: rows.flatMap(({ mark, estimate }) =>
      estimate ? { ...mark, zero: at(0), mean: at(estimate.value) } : [],
    ),
    intervals: rows.flatMap((row) => {
      const [low, high] = endsOf(row)?.map(at) ?? [];
      return low === undefined ? [] : { ...row.mark, low, high };
    }),
    cuts: rows.flatMap((row) => cutsOf(row, axis).map((cut) => ({ ...row.mark, ...point(cut) }))),
    previous: rows.flatMap(({ mark, previous }) => (previous ? { ...mark, mean: at(previous.value) } : [])),
    warmups: rows.flatMap(
      ({ mark, warmup }) => warmup?.recent.map((value) => ({ ...mark, ...point(pin(axis, value)) })) ?? [],
    ),
    dots: rows.flatMap(({ mark, label, samples }) =>
      dotsOf(samples, axis, Math.max(40, DOT_BUDGET / rows.length)).map((dot) => ({
        ...point(dot),
        middle: mark.middle + jitter(dot.index) * (barHeight / 2 - 3),
        size: samples.length > 60 && !dot.beyond ? 12 : isLong ? 22 : 34,
        colour: mark.colour,
        tooltip: sampleTooltip(label, `Sample ${dot.index + 1}`, dot.value, unit),
      })),
    ),
  };

  const height = Math.ceil(rows.at(-1)?.mark.bottom ?? 0) + 6 + padding.top + padding.bottom;
  return drawingOf({ width, height, padding }, rowLayers(axis.log, isLong), data, { x: axis });
}

function rowLayers(log: boolean, isLong: boolean): Layer[] {
  // A long chart is read from the top, where its foot is out of sight.
  const x = along("x", log, isLong ? { orient: "top" } : {});
  const color = literal("colour");
  const across = { y: pixel("top"), y2: { field: "bottom" } };
  const point = { x: x("at"), y: pixel("middle"), shape: literal("shape") };
  const bar = { x: x("zero"), x2: { field: "mean" }, ...across, color };
  const tick = { x: x("mean"), ...across };
  const interval = { x: x("low"), x2: { field: "high" }, y: pixel("middle") };
  const label = { y: pixel("baseline"), text: { field: "label" } };
  const summary = { y: pixel("baseline"), text: { field: "summary" }, color: literal("ink") };

  const rule = { type: "rule", color: theme.ink, strokeWidth: 1.5, tooltip } as const;
  const text = { type: "text", fontSize: ROW_FONT_SIZE, baseline: "alphabetic", tooltip } as const;
  const name = { ...text, x: 0, align: "left", font: theme.codeFont, color: theme.ink } as const;
  return [
    // A bar's length means nothing on a log axis, which has no zero. A track leads the eye there.
    log
      ? layer("rows", { type: "rect", x: 0, x2: "width", opacity: 0.08, tooltip }, { ...across, color })
      : layer("means", { type: "rect", opacity: 0.28, tooltip }, bar),
    layer("previous", { ...rule, color: theme.softInk, strokeWidth: 2, strokeDash: [2, 2] }, tick),
    layer(
      "dots",
      { type: "point", size: { expr: "datum.size" }, opacity: 0.8, tooltip },
      { ...point, color },
    ),
    layer(
      "warmups",
      { type: "point", filled: false, size: 40, strokeWidth: 1.5, tooltip },
      { ...point, color },
    ),
    layer("intervals", rule, interval),
    layer("cuts", { type: "point", size: 50, color: theme.ink, tooltip }, point),
    layer("means", rule, tick),
    layer("rows", { ...name, dy: -LINE_HEIGHT }, { ...label, text: { field: "above" } }),
    layer("rows", name, label),
    layer(
      "rulers",
      { type: "text", baseline: "alphabetic", align: { expr: "datum.align" } },
      { ...label, x: x("at") },
    ),
    layer("rows", { ...text, x: "width", align: "right", fontSize: ROW_FONT_SIZE + 1 }, summary),
  ];
}
