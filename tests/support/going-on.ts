import type { RunEvent } from "../../src/core/events";
import { endResult, initialRunState, reduceRun } from "../../src/core/reducer";
import type { CaseInfo, Result } from "../../src/core/result";
import { stage } from "../../src/core/schedules";
import { simulator } from "../core/cases";

interface Script {
  /** In ns, by the name of the case. */
  times?: Record<string, number>;
  processes?: number;
  /** Of each process. Every fifth is disturbed, and takes twice as long. */
  samples?: number;
}

const schedule = {
  launches: 1,
  mostLaunches: 50,
  discardedLaunches: 0,
  warmup: stage(1, 9, 2),
  measure: stage(10, 1500, 2),
};

/** The events of a run that has finished some processes of each case, and is in the middle of the next. */
export function goingOn({
  times = { Slow: 20, Fast: 10 },
  processes = 3,
  samples = 10,
}: Script = {}): RunEvent[] {
  const draw = simulator(5);
  const names = Object.keys(times);
  const shared = { class: "Race", mode: "avgt", unit: "ns/op", params: {}, batch: 0, schedule } as const;
  const cases = names.map((id): CaseInfo => ({ id, name: id, ...shared }));
  const isDisturbed = (place: number): boolean => place % 5 === 4;
  const turns = (launch: number, length: number): RunEvent[] =>
    [...Array(length).keys()].flatMap((index) =>
      names.map((name): RunEvent => {
        const disturbed = isDisturbed(launch * samples + index);
        const value = draw(times[name]! * (disturbed ? 2 : 1), 0.01, 1)[0]!;
        const operations = Math.round(2e6 / value);
        return {
          type: "sample",
          case: name,
          launch,
          stage: "measure",
          index,
          value,
          operations,
          nanoseconds: 2e6,
          disturbed,
        };
      }),
    );
  const answers = (launch: number): RunEvent[] => {
    const disturbed = [...Array((launch + 1) * samples).keys()].filter(isDisturbed);
    return names.map((name) => ({
      type: "launch-ended",
      case: name,
      outcome: { status: "ok", probe: 30_000, disturbed },
    }));
  };
  return [
    { type: "cases", cases },
    { type: "phase", phase: "measuring" },
    ...[...Array(processes).keys()].flatMap((launch) => [...turns(launch, samples), ...answers(launch)]),
    ...turns(processes, 2),
  ];
}

export const stoppedAfter = (events: RunEvent[]): Result =>
  endResult(events.reduce(reduceRun, initialRunState).result, { status: "cancelled" });
