/** What the rows and the sweep both draw of a reading: where its marks lie, and which of them the key explains. */
import type { Glyph } from "../core/panel-caption";
import { pin } from "./axes";
import type { Quantity, CaseReading } from "./readings";
import type { Axis } from "./spec";

export function endsOf({ estimate }: CaseReading): [low: number, high: number] | undefined {
  const { low, high } = estimate ?? {};
  return low === undefined || high === undefined ? undefined : [low, high];
}

/** The ends of the axis beyond which the mean or its interval goes on. Each gets an arrowhead. */
export function cutsOf(reading: CaseReading, axis: Axis): ReturnType<typeof pin>[] {
  const values = endsOf(reading) ?? (reading.estimate ? [reading.estimate.value] : []);
  return values.map((value) => pin(axis, value)).filter(({ beyond }) => beyond);
}

/** The key names the interval from the start of a run, and an arrowhead only once it will stay. */
export function glyphsOf(
  { readings, reported }: Quantity,
  axis: Axis,
  names: { interval: Glyph; previous: Glyph },
) {
  const some = (test: (reading: CaseReading) => unknown): boolean => readings.some(test);
  const isCut = (reading: CaseReading): boolean =>
    cutsOf(reading, axis).length > 0 || reading.samples.some((value) => pin(axis, value).beyond);
  return {
    [reported ? "reported" : "sample"]: some(({ samples, warmup }) => samples.length > 0 || warmup),
    [names.interval]: some((reading) => endsOf(reading) || reading.warmup),
    [names.previous]: some(({ previous }) => previous),
    warmup: some(({ warmup }) => warmup),
    "off-scale": some((reading) => reading.item.status !== "running" && isCut(reading)),
  };
}
