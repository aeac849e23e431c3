/** When a preset's run has its answer, and how long it may go on without one. */
import { mayGoOn } from "../../src/core/going-on";
import type { Preset } from "../../src/core/presets";
import type { Case, Result } from "../../src/core/result";
import { countedByLaunch } from "../../src/core/statistics/counted";
import type { Interval } from "../../src/core/statistics/interval";
import { FEWEST_VALUES } from "../../src/core/statistics/margin";
import { compareCases, tookTurns } from "../../src/core/verdicts/compare";
import { namedRaces, referenceOf } from "../../src/core/verdicts/named-races";

export interface Aim {
  /** A ratio is settled when its interval reaches, to each side, this share of the difference that it shows. */
  share: number;
  /** But it need not be narrower than the first of these, and must be as narrow as the second. */
  finest: number;
  coarsest: number;
  /** Counted from the start of the run. */
  seconds(cases: number): number;
}

export const aims: Partial<Record<Preset, Aim>> = {
  quick: { share: 1 / 3, finest: 0.01, coarsest: Infinity, seconds: (cases) => 8.9 + 1.2 * cases },
  thorough: { share: 1 / 3, finest: 0.005, coarsest: 0.03, seconds: (cases) => 14 * cases },
};

/**
 * A tight loop can have two speeds, about 1.5 times apart, by where a process happens to put its code. So only a
 * larger difference is believed of one process, and a smaller one needs enough for both speeds to appear.
 */
const BEYOND_LUCK = 1.7;
const FEWEST_PROCESSES = 4;

export function isSettled({ value, low, high }: Interval, processes: number, aim: Aim): boolean {
  const { share, finest, coarsest } = aim;
  if (processes < FEWEST_PROCESSES && Math.max(value, 1 / value) < BEYOND_LUCK) return false;
  const reach = Math.log(high / low) / 2;
  return reach <= Math.min(coarsest, Math.max(finest, share * Math.abs(Math.log(value))));
}

const countedProcesses = (item: Case): number =>
  countedByLaunch(item).filter(({ length }) => length >= FEWEST_VALUES).length;

/** The ids of the cases whose verdicts more processes would make surer. Only cases that still take turns can gain. */
export function unsettledCases(result: Result, aim: Aim): Set<string> {
  const pairs = namedRaces(result).flatMap((race) => {
    const reference = referenceOf(race);
    return race.cases.filter((item) => item !== reference).map((item): [Case, Case] => [item, reference]);
  });
  const unsettled = pairs.filter((pair) => {
    const isAbreast = tookTurns(...pair) && pair[0].launches.length === pair[1].launches.length;
    const ratio = isAbreast && pair.every(mayGoOn) && compareCases(...pair, true).ratio;
    return ratio && !isSettled(ratio, Math.min(...pair.map(countedProcesses)), aim);
  });
  return new Set(unsettled.flat().map(({ id }) => id));
}
