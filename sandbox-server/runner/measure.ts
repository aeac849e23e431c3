import { sum } from "d3-array";
import type { Preset } from "../../src/core/presets";
import type { Result, RunOutcome } from "../../src/core/result";
import { METHOD_VERSION } from "../../src/core/schedules";
import type { PlannedCase } from "./adapter";
import { Batches } from "./batches";
import type { CaseRun } from "./case-run";
import type { Course } from "./launch";
import { extraMilliseconds, launchesToCome } from "./pacing";
import { planCases } from "./plan";
import { reportReturnedValues } from "./returned-values";
import type { RunScope } from "./run-scope";
import { MAX_ITERATIONS, PLANNED_SHARE } from "./schedule";
import { aims, unsettledCases, type Aim } from "./settling";
import { stoppingRules } from "./stopping-rules";

/** Cases may need more than their least, so a hung one leaves the others this much more. */
const RESERVE_FACTOR = 4;
/** What a run may spend beyond its schedules: this much, or their own length if that is more. */
const SPARE_MILLISECONDS = 10_000;

/** Gets a first answer for the cases, batch by batch. Then it goes on with those whose verdict is not settled. */
export async function measureCases(
  planned: PlannedCase[],
  preset: Preset,
  scope: RunScope,
): Promise<RunOutcome> {
  const { report } = scope;
  const { memoryBytes } = scope.dependencies;
  const { cases, notes } = planCases(planned, preset, { seconds: scope.deadline.seconds, memoryBytes });
  for (const note of notes) report.note(note);
  report.emit({
    type: "method",
    method: { schedule: cases[0]?.info.schedule, methodVersion: METHOD_VERSION },
  });

  const batches = new Batches(cases, scope);
  const { runs } = batches;
  const course = courseOf(runs, preset, scope);
  const isDue = ({ isOver, history }: CaseRun): boolean => !isOver && launchesToCome(history) > 0;
  const next = (): CaseRun[] | undefined => batches.all.find((batch) => batch.some(isDue))?.filter(isDue);
  for (let due = next(); due; due = next()) batches.split(await batches.launch(due, course));

  const finished = runs.filter(({ error }) => !error).map(({ item }) => item);
  await reportReturnedValues(finished, scope);
  const aim = aims[preset];
  const unsettled = aim && (await settle(batches, aim, course));
  const open = unsettled && unsettledCases(report.result, aim);
  for (const run of runs) run.end(open?.has(run.name));
  if (unsettled) report.emit({ type: "method", method: { unsettled } });
  return outcomeOf(runs);
}

function courseOf(runs: CaseRun[], preset: Preset, scope: RunScope): Course {
  const { report, deadline } = scope;
  const remaining = (): number => sum(runs, (run) => run.remainingMilliseconds);
  const total = remaining();
  let [left, progress] = [total, 0];
  return {
    scope,
    stoppingRule: stoppingRules[preset],
    hasTimeToSpare: () =>
      sum(runs, ({ history }) => extraMilliseconds(history)) < Math.max(SPARE_MILLISECONDS, total) &&
      deadline.remainingMilliseconds > left * 2 + SPARE_MILLISECONDS * 3 &&
      hasRoomForSamples(report.result),
    isCalledOff: () => false,
    reservedBeside: (run) => Math.max(0, left - run.remainingMilliseconds) * RESERVE_FACTOR,
    announce(phase) {
      left = remaining();
      progress = Math.max(progress, 1 - left / total);
      report.phase(phase, progress);
    },
  };
}

/** Half is kept for the samples that the schedules themselves may still bring. */
const hasRoomForSamples = ({ cases }: Result): boolean =>
  sum(cases, ({ samples }) => samples.length) < MAX_ITERATIONS / 2;

/** Gives fresh processes to the cases whose verdict is open. If some stay so, it says why. */
async function settle(batches: Batches, aim: Aim, first: Course): Promise<Result["unsettled"]> {
  const { report, deadline, reasonToEnd } = first.scope;
  const budget = Math.min(aim.seconds(batches.runs.length), deadline.seconds * PLANNED_SHARE) * 1000;
  const timeLeft = (): number => budget - deadline.spentMilliseconds;
  const course: Course = {
    ...first,
    hasTimeToSpare: () => !reasonToEnd() && timeLeft() > 0 && hasRoomForSamples(report.result),
    isCalledOff: () => Boolean(reasonToEnd()) || timeLeft() < 0,
  };

  const crowded = new Set<string>();
  for (let hasGoneOn = true; ;) {
    const open = unsettledCases(report.result, aim);
    if (open.size === 0) return undefined;
    if ([...open].every((name) => crowded.has(name))) return "out-of-memory";
    if (reasonToEnd() || !hasGoneOn) return reasonToEnd() ?? "out-of-time";
    hasGoneOn = false;
    for (const batch of batches.all) {
      // Processes are compared pair by pair, so a case that has missed a launch takes no more.
      for (const run of batch) if (!open.has(run.name)) run.end();
      const due = batch.filter(
        ({ name, isOver, history }) =>
          !isOver && !crowded.has(name) && history.launches.length < history.schedule.mostLaunches!,
      );
      const fits = batches.expectedMilliseconds(due) < timeLeft() && course.hasTimeToSpare();
      if (due.length < 2 || !fits) continue;
      // An answer from cases that took turns is worth more than a new one from smaller batches.
      for (const run of await batches.launch(due, course)) {
        run.keepEarlierAnswer();
        crowded.add(run.name);
      }
      hasGoneOn = true;
    }
  }
}

function outcomeOf(runs: CaseRun[]): RunOutcome {
  const failures = runs.filter((run) => run.error);
  const worst = failures.find((run) => run.error?.outcome.status === "limit") ?? failures[0];
  if (!worst?.error) return { status: "ok" };
  const others = failures.length > 1 ? `${failures.length} of ${runs.length} cases did not finish. ` : "";
  return { ...worst.error.outcome, message: `${others}${worst.name}: ${worst.error.message}` };
}
