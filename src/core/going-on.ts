/** How far a run has come whose cases have answers, and may get more processes. Every page loads this, so it needs no statistics. */
import type { Case, Result } from "./result";

export const mayGoOn = ({ schedule }: Case): boolean => schedule?.mostLaunches !== undefined;

export const finishedLaunches = ({ launches, goesOn }: Case): number => launches.length - (goesOn ? 1 : 0);

/** No case still waits for its first answer. */
export const hasFirstAnswer = ({ cases }: Result): boolean =>
  cases.some(({ status }) => status === "ok") && cases.every(({ status }) => status !== "running");

export interface GoingOn {
  /** The most that a case has finished. */
  processes: number;
  /** The most that a case has begun beyond its plan, which it does only where a comparison is close. */
  extra: number;
}

/** Undefined until every case has an answer, and one has begun another process. */
export function goingOnIn(result: Result): GoingOn | undefined {
  const cases = result.cases.filter((item) => mayGoOn(item) && item.launches.length > 1);
  if (cases.length === 0 || !hasFirstAnswer(result)) return undefined;
  return {
    processes: Math.max(...cases.map(finishedLaunches)),
    extra: Math.max(0, ...cases.map(({ launches, schedule }) => launches.length - schedule!.launches)),
  };
}

/**
 * Equal for as long as the verdicts are. Undefined where there are none to give: before the first answer, and while
 * only some of the cases that take turns have ended a process, since those are compared pair by pair.
 */
export function answerKeyOf(result: Result): string | undefined {
  const { cases, time } = result;
  const roundOf = ({ batch, launches }: Case): string => `${batch} ${launches.length}`;
  const underWay = new Set(cases.filter(({ goesOn }) => goesOn).map(roundOf));
  const isHalfway = cases.some((item) => item.status === "ok" && !item.goesOn && underWay.has(roundOf(item)));
  if (isHalfway || !hasFirstAnswer(result)) return undefined;
  return JSON.stringify([
    time,
    cases.map(({ id, mean, low, high, returned }) => [id, mean, low, high, returned]),
  ]);
}
