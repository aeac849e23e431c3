import { along, axisTitle, dashOfLine, layer, literal, theme, tooltip, type Layer } from "../spec";

export function sweepLayers(logX: boolean, logY: boolean, isDense: boolean): Layer[] {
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
