import type { Example } from "../../core/example";
import { knobProblem, type Knob, type Knobs } from "../../core/knobs";
import type { RunRequest, SeriesRequest } from "../../core/request";
import type { Result } from "../../core/result";
import { runtimesOf } from "../../core/languages";
import { runtimes, type RuntimeId } from "../../core/runtimes";
import { MAX_SERIES, runtimeOf } from "../../core/setup";

/** What a measurement is a measurement of. */
export interface Setup {
  source: string;
  runtime: RuntimeId;
  knobs: Knobs;
}

export type Settings = Omit<Setup, "source">;

/** Undefined for a result that never started. */
export function setupOf({ source, runtime, knobs = {} }: Result): Setup | undefined {
  return source === undefined || runtime === undefined ? undefined : { source, runtime, knobs };
}

export function originalSetup({ language, source, runtime, knobs = {} }: Example): Setup {
  return { source, runtime: runtimeOf({ language, runtime }), knobs };
}

/** Stored settings, unless they name a runtime or a knob that the example can no longer have. */
export function ifUsable({ language }: Example, stored?: Settings): Settings | undefined {
  if (!stored || !runtimesOf(language).includes(stored.runtime) || !(stored.knobs instanceof Object))
    return undefined;
  const { runtime, knobs } = stored;
  return knobProblem(runtime, knobs) ? undefined : { runtime, knobs };
}

export const describeKnobs = (knobs: Knobs): string[] =>
  Object.entries(knobs)
    .map(([id, value]) => `${id}=${value}`)
    .sort();

/** The parts in which two setups differ, in the reader's words. */
export function differences(one: Setup, other: Setup): string[] {
  return [
    one.source !== other.source && "source",
    one.runtime !== other.runtime && "runtime",
    String(describeKnobs(one.knobs)) !== String(describeKnobs(other.knobs)) && "knobs",
  ].filter((part) => part !== false);
}

/** The source, runtime and knobs that a result's series had, or the result itself if it had none. */
export function setupsIn(result: Result): Setup[] {
  const setup = setupOf(result);
  if (!setup) return [];
  return result.compare?.map((series) => ({ ...series, source: series.source ?? setup.source })) ?? [setup];
}

/** Asks for exactly what the result was made from. */
export function requestBehind(result: Result): RunRequest | undefined {
  const setup = setupOf(result);
  if (!setup || !result.language) return undefined;
  const compare = result.compare?.map(({ series, ...rest }) => ({ label: series.slice(0, 60), ...rest }));
  return { language: result.language, ...setup, ...(compare && { knobs: {}, compare }) };
}

/** Knobs mean nothing to a runtime of another family. */
export function knobsAfterSwitch({ runtime, knobs }: Settings, next: RuntimeId): Knobs {
  return runtimes[runtime].family === runtimes[next].family ? knobs : {};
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

/** Changes a request so that it measures both setups, taking turns. */
export function together(old: Setup, next: Setup): Partial<RunRequest> {
  // A series inherits the request's knobs, so the request must have none.
  return {
    ...next,
    knobs: {},
    compare: [
      { label: "old", ...old },
      { label: "new", runtime: next.runtime, knobs: next.knobs },
    ],
  };
}
