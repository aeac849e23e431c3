import { setTimeout as sleep } from "node:timers/promises";
import type { Preset } from "../../src/core/presets";
import type { Result } from "../../src/core/result";
import { submit, watch } from "../../tests/support/api";
import { freshSource, type MeasuredLanguage } from "./sources";

/** A sample counts as a real point once it has lasted this long. */
const REAL_POINT_NANOSECONDS = 20e6;

export interface TimedRun {
  /** Both count from just before the request is sent. NaN if no sample lasted long enough. */
  firstPointMs: number;
  totalMs: number;
  result: Result;
}

export async function timedRun(
  server: string,
  language: MeasuredLanguage,
  preset: Preset = "quick",
): Promise<TimedRun> {
  const request = { language, source: freshSource(language), preset };
  const start = performance.now();
  let firstPointMs: number | undefined;
  for await (const { event } of watch(await submit(server, request))) {
    const elapsed = performance.now() - start;
    if (event.type === "sample" && event.nanoseconds >= REAL_POINT_NANOSECONDS) firstPointMs ??= elapsed;
    if (event.type !== "done") continue;
    if (event.result.status !== "ok")
      throw new Error(`A run ended ${event.result.status}: ${event.result.message}`);
    return { firstPointMs: firstPointMs ?? NaN, totalMs: elapsed, result: event.result };
  }
  throw new Error("The stream ended before the run did.");
}

/** A reader's pause between runs, in which the server starts its spare processes. Nothing is timed during it. */
export const PAUSE_SECONDS = 2;
export const pause = (): Promise<void> => sleep(PAUSE_SECONDS * 1000);
