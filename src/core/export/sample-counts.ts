import type { Case } from "../result";
import { answerSoFar } from "../statistics/counted";

export interface SampleCounts {
  /** Those that the mean leaves out. Undefined where no probe watched, so that none is known to be quiet. */
  disturbed?: number;
  counted: number;
  processes: number;
}

/** Undefined for a case without samples, such as a row of an imported table. */
export function sampleCountsOf(item: Case): SampleCounts | undefined {
  const { samples, launches, disturbed, probe } = answerSoFar(item);
  if (samples.length === 0) return undefined;
  return {
    disturbed: disturbed?.length ?? (probe === undefined ? undefined : 0),
    counted: samples.length - (disturbed?.length ?? 0),
    processes: launches.filter((count) => count > 0).length,
  };
}
