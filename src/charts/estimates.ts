/** What the rows and the sweep both draw of a reading: where its marks lie, and which of them the key explains. */
import { pin } from "./axes";
import type { Glyph } from "./panel";
import type { Quantity, Reading } from "./readings";
import type { Axis } from "./spec";

export function intervalOf({ estimate }: Reading): [low: number, high: number] | undefined {
  return estimate?.error ? [estimate.mean - estimate.error, estimate.mean + estimate.error] : undefined;
}

/** The ends of the axis beyond which the mean or its interval goes on. Each gets an arrowhead. */
export function cutsOf(reading: Reading, axis: Axis): ReturnType<typeof pin>[] {
  const values = intervalOf(reading) ?? (reading.estimate ? [reading.estimate.mean] : []);
  return values.map((value) => pin(axis, value)).filter(({ beyond }) => beyond);
}

/** The key names the interval from the start of a run, and an arrowhead only once it will stay. */
export function glyphsOf(
  { readings, reported }: Quantity,
  axis: Axis,
  names: { interval: Glyph; ghost: Glyph },
) {
  const some = (test: (reading: Reading) => unknown): boolean => readings.some(test);
  const isCut = (reading: Reading): boolean =>
    cutsOf(reading, axis).length > 0 || reading.samples.some((value) => pin(axis, value).beyond);
  return {
    [reported ? "reported" : "sample"]: some(({ samples, warmup }) => samples.length > 0 || warmup),
    [names.interval]: some(({ estimate, warmup }) => typeof estimate?.error === "number" || warmup),
    [names.ghost]: some(({ ghost }) => ghost),
    warmup: some(({ warmup }) => warmup),
    "off-scale": some((reading) => reading.item.status !== "running" && isCut(reading)),
  };
}
