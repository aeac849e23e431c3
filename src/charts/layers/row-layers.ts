import { along, layer, literal, pixel, theme, tooltip, type Layer } from "../spec";

export const ROW_FONT_SIZE = 12;
export const LINE_HEIGHT = 15;

export function rowLayers(log: boolean, isLong: boolean): Layer[] {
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
