/** One process for each of some cases, from its start to its last sample. They take turns, one iteration each. */
import { shuffle } from "d3-array";
import type { CaseRun } from "./case-run";
import { LoadWatch } from "./load-watch";
import { hasShortTurns, isUntouched, type CaseHistory, type Timing } from "./pacing";
import { isCarriedByRareEvents } from "./rare-events";
import type { RunScope } from "./run-scope";
import type { StoppingRule } from "./stopping-rules";
import { seemsToNeedLongTurns, suffersInShortTurns, TRIAL_TURNS } from "./turn-length";

/** What a launch must know of the whole run. */
export interface Course {
  scope: RunScope;
  stoppingRule: StoppingRule;
  /** Whether a process may be measured for longer than its schedule says. */
  hasTimeToSpare(): boolean;
  /** True when a launch that is still warming up is to be given up. */
  isCalledOff(): boolean;
  /** The milliseconds of the time limit that a case must leave to the others. */
  reservedBeside(run: CaseRun): number;
  announce(phase: "starting" | "warming-up" | "measuring"): void;
}

export async function launchTogether(runs: CaseRun[], course: Course): Promise<void> {
  await start(runs, course);
  const warmingUp = (): CaseRun[] => runs.filter(({ stage }) => stage === "warmup");
  while (warmingUp().length > 0 && !course.isCalledOff()) await warmUpOnce(warmingUp(), course);

  if (course.isCalledOff()) await Promise.all(runs.map((run) => run.closeLaunch()));
  else {
    await chooseTurnLength(runs, course);
    await measure(runs, course);
    noteRareEvents(runs.filter(({ isOver }) => !isOver).map(({ history }) => history));
  }
  for (const run of runs) run.answer();
}

async function start(runs: CaseRun[], course: Course): Promise<void> {
  const { scope } = course;
  const unstarted = [...runs];
  course.announce("starting");
  // The reader gets a first point before the other processes start.
  if (scope.report.result.cases.every(({ launches }) => launches.length === 0)) {
    const first = unstarted.shift()!;
    await first.start();
    if (first.stage === "warmup") await warmUpOnce([first], course);
  }
  const startInTurn = async (): Promise<void> => {
    for (let run = unstarted.pop(); run; run = unstarted.pop()) await run.start();
  };
  shuffle(unstarted);
  // All must have settled before the run can end, or a process would start after its clean-up.
  const outcomes = await Promise.allSettled(scope.dependencies.cpu.cores.map(startInTurn));
  for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
}

function warmUpOnce(round: CaseRun[], course: Course): Promise<void> {
  course.announce("warming-up");
  return takeTurns(round, course, false, (run) => run.step(false, course.reservedBeside(run)));
}

/** The first process of each case tries short turns, and what it shows holds for the later ones. */
async function chooseTurnLength(runs: CaseRun[], course: Course): Promise<void> {
  const untried = runs.filter(
    ({ stage, history }) => stage && hasShortTurns(history) && history.launches.length === 1,
  );
  if (untried.length === 0) return;
  // A trial would be a warm-up to a case that asks for none.
  let needsLongTurns = untried.some(
    ({ item, history }) => history.schedule.warmup.max === 0 || seemsToNeedLongTurns(item.info, history),
  );
  const trials = new Map(untried.map((run) => [run, [] as Timing[]]));
  for (let round = 0; round < TRIAL_TURNS && !needsLongTurns; round++) {
    await takeTurns(untried, course, true, async (run) => {
      const timing = await run.trial(course.reservedBeside(run));
      if (timing) trials.get(run)!.push(timing);
    });
  }
  needsLongTurns ||= untried.some((run) => !run.isOver && suffersInShortTurns(run.history, trials.get(run)!));
  if (needsLongTurns) for (const run of untried) run.lengthenTurns();
}

async function measure(runs: CaseRun[], course: Course): Promise<void> {
  const measured = (): CaseRun[] => runs.filter(({ stage }) => stage === "measure");
  const { dependencies, deadline } = course.scope;
  const load = new LoadWatch(dependencies.cpu, deadline.stopwatch, measured());
  for (let round = measured(); round.length > 0; round = measured()) {
    course.announce("measuring");
    // The rule decides for all before the first turn, so that it sees only whole rounds.
    const histories = round.map(({ history }) => history);
    const ending = course.stoppingRule(histories, course.hasTimeToSpare);
    const isLast = (run: CaseRun): boolean => ending.includes(run.history);
    // In a fixed order, each case would always follow the same other one. But set-ups and tear-downs print in order.
    const printsInOrder = ending.length > 0 || histories.some(isUntouched);
    await takeTurns(printsInOrder ? round : shuffle(round), course, histories.every(hasShortTurns), (run) =>
      run.step(isLast(run), course.reservedBeside(run)),
    );
    const hasChanged = round.some((run) => isLast(run) || run.isOver);
    load.update(hasChanged);
    await Promise.all(round.filter(isLast).map((run) => run.closeLaunch()));
    if (hasChanged) load.watch(measured());
  }
}

/** Where a first process had them, the later ones must be as long, and so must their rivals'. */
function noteRareEvents(histories: CaseHistory[]): void {
  const first = histories.filter(({ adjustable, launches }) => adjustable && launches.length === 1);
  const rivalries = new Set(first.filter(isCarriedByRareEvents).map(({ rivalry }) => rivalry));
  for (const history of first) history.hasRareEvents = rivalries.has(history.rivalry);
}

/** Other work gets its gaps between turns. Short ones share the processor's lock, which is slow to take. */
async function takeTurns(
  round: CaseRun[],
  { scope }: Course,
  areShort: boolean,
  turn: (run: CaseRun) => Promise<void>,
): Promise<void> {
  for (const together of areShort ? [round] : round.map((run) => [run])) {
    await scope.turn(async () => {
      for (const run of together) await turn(run);
    });
  }
}
