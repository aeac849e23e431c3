/** What the workbench asks of a sandbox. */
import type { Knob } from "../../core/knobs";
import type { RunRequest, SeriesRequest } from "../../core/request";
import type { Result } from "../../core/result";
import { NEW, OLD } from "../../core/identity";
import { knobsOn, MAX_SERIES, type Setup } from "../../core/setup";
import { mainText } from "../../core/source";

/** A setup as requests and links write it. */
export function written({ source, runtime, knobs }: Setup): Omit<Setup, "source"> & { source: string } {
  return { source: mainText(source), runtime, knobs };
}

/** The series of a result, each with all its knobs. */
export const seriesBehind = ({ compare }: Result): SeriesRequest[] | undefined =>
  compare?.map(({ series, ...rest }) => ({ label: series.slice(0, 60), ...rest }));

/** Asks for the listings of exactly what the result was made from. */
export function inspectionRequest(result: Result): RunRequest | undefined {
  const { language, source, runtime, knobs = {} } = result;
  if (!language || source === undefined || !runtime) return undefined;
  const compare = seriesBehind(result);
  return { goal: "inspect", language, source, runtime, knobs: compare ? {} : knobs, compare };
}

/** Every value, or as many as one comparison takes, spread from the first to the last. */
export function valuesToCompare(knob: Knob): string[] {
  const values = Object.keys(knob.values);
  const count = Math.min(values.length, MAX_SERIES);
  const picked = Array.from({ length: count }, (_, at) =>
    Math.round((at * (values.length - 1)) / (count - 1)),
  );
  return values.filter((_, index) => picked.includes(index));
}

export function overKnob(knob: Knob): SeriesRequest[] {
  return valuesToCompare(knob).map((value) => ({ knobs: { [knob.id]: value } }));
}

/** For series that state all their knobs. The editor's knobs stay only where that changes no series. */
export function comparing(setup: Setup, compare: SeriesRequest[]): Partial<RunRequest> {
  const isHarmless = ([id]: [string, string]): boolean =>
    compare.every(
      ({ runtime = setup.runtime, knobs = {} }) => id in knobs || !(id in knobsOn(runtime, setup)),
    );
  return { knobs: Object.fromEntries(Object.entries(setup.knobs).filter(isHarmless)), compare };
}

/** Changes a request so that it measures both setups, taking turns. */
export function together(old: Setup, next: Setup): Partial<RunRequest> {
  // A series inherits the request's knobs, so the request must have none.
  return {
    ...written(next),
    knobs: {},
    compare: [
      { label: OLD, ...written(old) },
      { label: NEW, runtime: next.runtime, knobs: next.knobs },
    ],
  };
}
