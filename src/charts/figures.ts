/** Charts figures from print. Each is written out beside its mark, exactly as it was published. */
import type { Figures } from "../core/figures";
import { valueAxis, Y_LABEL_ROOM } from "./axes";
import { wrap } from "./labels";
import { lookAt } from "./looks";
import { drawingOf, type Drawing, type Panel } from "./panel";
import { along, layer, literal, pixel, plotHeight, theme, type Axis } from "./spec";

const exact = new Intl.NumberFormat("en-GB", { maximumSignificantDigits: 15 });
const LETTER_WIDTH = 6.2;
const LINE_HEIGHT = 15;
const BAR_HEIGHT = 12;

const seriesOf = ({ rows }: Figures): (string | undefined)[] => [
  ...new Set(rows.map(({ series }) => series)),
];

export function legendOfFigures(figures: Figures): Panel["legend"] {
  return seriesOf(figures).flatMap((label, place) => (label ? { label, look: lookAt(place) } : []));
}

export function marksOfFigures(figures: Figures) {
  const allSeries = seriesOf(figures);
  return figures.rows.map(({ label, series, value }) => {
    const ends = [value].flat();
    return {
      label,
      series,
      low: Math.min(...ends),
      high: Math.max(...ends),
      text: `${ends.map(exact.format).join(" to ")} ${figures.unit}`.trim(),
      colour: lookAt(allSeries.indexOf(series)).colour,
    };
  });
}
type Mark = ReturnType<typeof marksOfFigures>[number];

export function drawFigures(figures: Figures, width: number): Drawing {
  const marks = marksOfFigures(figures);
  const values = marks.flatMap(({ low, high }) => [low, high]);
  // The axis is in the published unit, which must not be rescaled.
  const axis = valueAxis(values, "", figures.scale === "log", 4);
  return (figures.view === "line" ? drawLine : drawBars)(marks, axis, width);
}

function drawBars(marks: Mark[], axis: Axis, width: number): Drawing {
  const letters = Math.floor(width / LETTER_WIDTH);
  let y = 0;
  const rows = marks.map((mark) => {
    const name = [mark.label, mark.series].filter(Boolean).join(", ");
    const [above, beside] = wrap(name, { above: letters, beside: letters - mark.text.length - 3 });
    const baseline = y + LINE_HEIGHT * (above ? 2 : 1);
    y = baseline + BAR_HEIGHT + 8;
    const place = { upper: baseline - LINE_HEIGHT, baseline, top: baseline + 4, bottom: y - 4 };
    const [start] = axis.domain;
    return { ...mark, ...place, above, beside, zero: axis.log ? start : 0, high: Math.max(mark.high, start) };
  });

  const x = along("x", axis.log);
  const bar = { y: pixel("top"), y2: { field: "bottom" }, color: literal("colour") };
  const solid = [
    layer("rows", { type: "rect", opacity: 0.35 }, { ...bar, x: x("zero"), x2: { field: "high" } }),
    layer("rows", { type: "rect" }, { ...bar, x: x("zero"), x2: { field: "low" } }),
  ];
  // A bar's length means nothing on a log axis, which has no zero.
  const onTrack = [
    layer("rows", { type: "rect", x: 0, x2: "width", opacity: 0.1 }, bar),
    layer(
      "rows",
      { type: "rect", xOffset: -3, x2Offset: 3, cornerRadius: 2 },
      { ...bar, x: x("low"), x2: { field: "high" } },
    ),
  ];
  const words = { type: "text", baseline: "alphabetic", color: theme.ink, fontSize: 13 } as const;
  const padding = { top: 0, right: 6, bottom: 22, left: 6 };
  const layers = [
    ...(axis.log ? onTrack : solid),
    layer("rows", { ...words, x: 0, align: "left" }, { y: pixel("upper"), text: { field: "above" } }),
    layer("rows", { ...words, x: 0, align: "left" }, { y: pixel("baseline"), text: { field: "beside" } }),
    layer(
      "rows",
      { ...words, x: { expr: "width" }, align: "right", fontWeight: 600 },
      { y: pixel("baseline"), text: { field: "text" } },
    ),
  ];
  return drawingOf({ width, height: y + padding.bottom, padding }, layers, { rows }, { x: axis });
}

function drawLine(marks: Mark[], axis: Axis, width: number): Drawing {
  const padding = { top: 8, right: 6, bottom: 24, left: Y_LABEL_ROOM };
  const labels = [...new Set(marks.map(({ label }) => label))];
  const step = (width - padding.left - padding.right) / labels.length;
  const placeOf = (label: string): number => (labels.indexOf(label) + 0.5) * step;
  const every = Math.ceil((Math.max(...labels.map(({ length }) => length)) * LETTER_WIDTH + 8) / step);
  const data = {
    points: marks.map((mark) => ({
      ...mark,
      place: placeOf(mark.label),
      middle: (mark.low + mark.high) / 2,
    })),
    ticks: labels
      .filter((_, index) => index % every === 0)
      .map((label) => ({ label, place: placeOf(label) })),
  };

  const y = along("y", axis.log);
  const point = { x: pixel("place"), y: y("middle"), color: literal("colour") };
  const layers = [
    layer("points", { type: "line", strokeWidth: 2 }, point),
    layer("points", { type: "rule", strokeWidth: 2 }, { ...point, y: y("low"), y2: { field: "high" } }),
    layer("points", { type: "point", size: 40 }, point),
    layer(
      "ticks",
      { type: "text", y: { expr: "height + 14" } },
      { x: pixel("place"), text: { field: "label" } },
    ),
  ];
  return drawingOf({ width, height: plotHeight(width), padding }, layers, data, { y: axis });
}
