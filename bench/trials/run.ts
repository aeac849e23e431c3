/** What a record keeps of one of Benchbook's runs. */
import { pairs, sum } from "d3-array";
import { mean } from "simple-statistics";
import type { EventOf } from "../../src/core/events";
import type { Case, Result } from "../../src/core/result";
import { countedByLaunch } from "../../src/core/statistics/counted";
import { estimateOf } from "../../src/core/statistics/estimate";
import { compareCases, tookTurns, type Comparison } from "../../src/core/verdicts/compare";

/** With fewer quiet samples, a process's mean says more about them than about the process. */
const FEWEST_QUIET_SAMPLES = 10;

/** The second case against the first. Both fields are absent if a case failed, which is always a miss. */
export interface Timed extends Partial<Comparison> {
  /** Wall time. */
  seconds: number;
}

export interface Run extends Timed, Pick<Result, "message" | "unsettled" | "flags"> {
  /** The share of samples that the probe rejected. It is 1 where the machine was never quiet. */
  disturbed: number;
  /** What a measured turn took beyond its work, on average. */
  turnCostMs?: number;
  cases: (Pick<Case, "name" | "mean" | "allocatedBytes"> & { processes: number; quietMeans: number[] })[];
}

/** A sample, with the milliseconds from the request to its event. */
export type Arrival = Pick<EventOf<"sample">, "launch" | "stage" | "nanoseconds"> & { at: number };

/** For each process, by the rule of the case's own mean. */
function quietMeansOf({ mode, samples, operations, launches, disturbed }: Case): number[] {
  const placesOf = countedByLaunch({ samples: [...samples.keys()], launches, disturbed });
  return placesOf
    .filter((places) => places.length >= FEWEST_QUIET_SAMPLES)
    .map((places) => {
      const pick = (values: number[]): number[] => places.map((place) => values[place]!);
      return estimateOf({
        mode,
        samples: pick(samples),
        operations: operations && pick(operations),
        launches: [],
      }).mean;
    });
}

export function runOf(result: Result, seconds: number, arrivals: Arrival[]): Run {
  const { cases, message, unsettled, flags } = result;
  const [first, second] = result.status === "ok" ? cases : [];
  const rejected = sum(cases, (item) => (item.slowdown ? item.samples : item.disturbed)?.length);
  return {
    seconds,
    ...(first && second && compareCases(second, first, tookTurns(second, first))),
    message,
    unsettled,
    flags,
    disturbed: first ? rejected / sum(cases, ({ samples }) => samples.length) : 1,
    turnCostMs: turnCostOf(arrivals),
    cases: cases.map((item) => ({
      name: item.name,
      mean: item.mean,
      allocatedBytes: item.allocatedBytes,
      processes: item.launches.length,
      quietMeans: item.slowdown ? [] : quietMeansOf(item),
    })),
  };
}

/** A mean and not a median, since events may arrive in bursts. */
function turnCostOf(arrivals: Arrival[]): number | undefined {
  const costs = pairs(arrivals)
    .filter((both) => both.every(({ stage }) => stage === "measure") && both[0].launch === both[1].launch)
    .map(([before, turn]) => turn.at - before.at - turn.nanoseconds / 1e6);
  return costs.length > 0 ? mean(costs) : undefined;
}
