import { along, axisTitle, dashOfLine, layer, literal, theme, tooltip, type Layer } from "../spec";

export function timelineLayers(log: boolean): Layer[] {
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
