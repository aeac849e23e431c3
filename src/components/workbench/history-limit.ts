/** How much of an example's history a browser keeps. Pinned runs do not count, and are never removed. */
import type { Result } from "../../core/result";
import { isWorthKeeping, type Run } from "../../core/runs";

export const MAX_RUNS = 100;
export const MAX_MEGABYTES = 25;
const NEARLY = 0.8;

const sizes = new WeakMap<Result, number>();

/** The length of its JSON, which a caller who has it at hand can give. */
export function sizeOf(result: Result, json?: string): number {
  if (!sizes.has(result)) sizes.set(result, (json ?? JSON.stringify(result)).length);
  return sizes.get(result)!;
}

/** The oldest runs that do not fit in this share of the limit. The newest always fits. */
export function runsOverLimit(runs: Run[], share = 1): Run[] {
  let bytes = 0;
  return runs
    .filter((run) => isWorthKeeping(run) && run.pinned === undefined)
    .reverse()
    .filter(({ state }, newer) => {
      bytes += sizeOf(state.result);
      return newer > 0 && (newer >= MAX_RUNS * share || bytes > MAX_MEGABYTES * 1e6 * share);
    });
}

export const isNearLimit = (runs: Run[]): boolean => runsOverLimit(runs, NEARLY).length > 0;
