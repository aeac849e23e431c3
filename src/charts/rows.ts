/** The comparison: a row for each case, with its samples, mean and interval. */
import { groups } from "d3-array";
import { pin, shapeAlong, valueAxis } from "./axes";
import { cutsOf, glyphsOf, intervalOf } from "./estimates";
import { labellerOf, shorten } from "./labels";
import { ROW_FONT_SIZE, rowLayers } from "./layers/row-layers";
import { colourOf, type Colours } from "./looks";
import { glyphsWhere, type Drawing, type Panel } from "./panel";
import { countPoints, hasFailed, valuesToHold, type Quantity, type Reading } from "./readings";
import { DOT_BUDGET, dotsOf, jitter } from "./samples";
import { axisSignals, layered, theme, type Axis } from "./spec";
import { readingTooltip, sampleTooltip, summaryOf } from "./words";

/** The advance of a monospaced letter. */
const CELL = ROW_FONT_SIZE * 0.605;
const LABEL_HEIGHT = 18;
const GROUP_GAP = 10;

export function rowsPanel(quantity: Quantity, colours: Colours, log: boolean): Omit<Panel, "id"> {
  const { title, better, readings, unit } = quantity;
  const axis = valueAxis(valuesToHold(readings), unit, log, 4);
  return {
    title,
    better,
    legend: [],
    glyphs: glyphsWhere(glyphsOf(quantity, axis, { interval: "interval", ghost: "ghost-mean" })),
    points: countPoints(readings),
    draw: (width) => draw(quantity, colours, axis, width),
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

function draw(quantity: Quantity, colours: Colours, axis: Axis, width: number): Drawing {
  const { readings, unit } = quantity;
  const isLong = readings.length > 8;
  const barHeight = isLong ? 12 : readings.length > 4 ? 20 : 26;
  const rowHeight = LABEL_HEIGHT + barHeight + (isLong ? 4 : 10);
  const padding = { top: isLong ? 20 : 0, right: 6, bottom: isLong ? 0 : 20, left: 6 };
  const plotWidth = width - padding.left - padding.right;

  const labelOf = labellerOf(readings.map(({ item }) => item));
  const placed = arrange(readings, rowHeight);

  const rows = placed.map(({ reading, top }) => {
    const label = labelOf(reading.item);
    const summary = summaryOf(reading, unit);
    // Room for the usual summary is kept from the start, so that the label does not change as numbers arrive.
    const cells = Math.floor(plotWidth / CELL) - Math.min(Math.max(summary.length, 18), 30);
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
  const point = ({ at, beyond }: ReturnType<typeof pin>) => ({ at, shape: shapeAlong("x", beyond) });
  const data = {
    rows: rows.map(({ mark, text }) => ({ ...mark, ...text })),
    means: rows.flatMap(({ mark, estimate }) =>
      estimate ? { ...mark, zero: at(0), mean: at(estimate.mean) } : [],
    ),
    intervals: rows.flatMap((row) => {
      const [low, high] = intervalOf(row)?.map(at) ?? [];
      return low === undefined ? [] : { ...row.mark, low, high };
    }),
    cuts: rows.flatMap((row) => cutsOf(row, axis).map((cut) => ({ ...row.mark, ...point(cut) }))),
    ghosts: rows.flatMap(({ mark, ghost }) => (ghost ? { ...mark, mean: at(ghost.mean) } : [])),
    warmups: rows.flatMap(
      ({ mark, warmup }) => warmup?.recent.map((value) => ({ ...mark, ...point(pin(axis, value)) })) ?? [],
    ),
    dots: rows.flatMap(({ mark, label, samples }) =>
      dotsOf(samples, axis, Math.max(40, DOT_BUDGET / rows.length)).map((dot) => ({
        ...point(dot),
        middle: mark.middle + jitter(dot.index) * (barHeight / 2 - 3),
        colour: mark.colour,
        tooltip: sampleTooltip(label, `Sample ${dot.index + 1}`, dot.value, unit),
      })),
    ),
  };

  const height = (placed.at(-1)?.top ?? 0) + rowHeight + padding.top + padding.bottom;
  const structure = layered({ width, height, padding }, rowLayers(axis.log, isLong));
  return { structure, data, signals: axisSignals("x", axis), height };
}
