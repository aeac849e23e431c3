import { sum } from "d3-array";
import type { Stage } from "../../src/core/events";
import type { Preset } from "../../src/core/presets";
import type { RunOutcome } from "../../src/core/result";
import type { PlannedCase } from "./adapter";
import { CaseRun } from "./case-run";
import { extraMilliseconds } from "./pacing";
import { planCases } from "./plan";
import { reportReturnedValues } from "./returned-values";
import type { RunScope } from "./run-scope";
import { stoppingRules } from "./stopping-rules";

/** Cases may need more than their least, so a hung one leaves the others this much more. */
const RESERVE_FACTOR = 4;
/** What a run may spend beyond its schedules: this much, or their own length if that is more. */
const SPARE_MILLISECONDS = 10_000;

/** Measures the cases batch by batch. Within a batch they take turns, one iteration each. */
export async function measureCases(
  planned: PlannedCase[],
  preset: Preset,
  scope: RunScope,
): Promise<RunOutcome> {
  const { report } = scope;
  const { cpu, memoryBytes } = scope.dependencies;
  const { cases, notes } = planCases(planned, preset, { seconds: scope.deadline.seconds, memoryBytes });
  for (const note of notes) report.note(note);
  report.emit({ type: "method", method: { schedule: cases[0]?.info.schedule } });
  report.emit({ type: "cases", cases: cases.map(({ info }) => info) });

  const runs = cases.toSorted((a, b) => a.turn - b.turn).map((item) => new CaseRun(item, scope));
  const batches: CaseRun[][] = [];
  for (const run of runs) (batches[run.item.info.batch] ??= []).push(run);
  const histories = runs.map(({ history }) => history);
  const stoppingRule = stoppingRules[preset];
  const remaining = (): number => sum(runs, (run) => run.remainingMilliseconds);
  const total = remaining();
  let progress = 0;
  const hasTimeToSpare = (): boolean =>
    sum(histories, extraMilliseconds) < Math.max(SPARE_MILLISECONDS, total) &&
    scope.deadline.remainingMilliseconds > remaining() * 2 + SPARE_MILLISECONDS * 3;

  /** One turn for each. The rule decides for all before the first, so that it sees only whole rounds. */
  async function takeRound(round: CaseRun[]): Promise<void> {
    const canSpare = hasTimeToSpare();
    const decisions = round.map((run) =>
      run.stage === "measure" ? stoppingRule(run.history, histories, canSpare) : "go-on",
    );
    for (const [index, run] of round.entries()) {
      progress = Math.max(progress, 1 - remaining() / total);
      report.phase(run.stage === "warmup" ? "warming-up" : "measuring", progress);
      await run.step(decisions[index]!, (remaining() - run.remainingMilliseconds) * RESERVE_FACTOR);
    }
  }

  async function takeTurns(batch: CaseRun[], stage: Stage): Promise<void> {
    const isDue = (run: CaseRun): boolean => run.stage === stage;
    while (batch.some(isDue)) await takeRound(batch.filter(isDue));
  }

  let isFirstLaunch = true;
  for (const batch of batches) {
    while (batch.some((run) => !run.isOver)) {
      const unstarted = batch.filter((run) => !run.isOver);
      // The reader gets a first point before the other processes start.
      for (const first of isFirstLaunch ? unstarted.splice(0, 1) : []) {
        report.phase("starting");
        await first.start();
        await takeRound([first]);
      }
      isFirstLaunch = false;
      if (unstarted.length > 0) report.phase("starting");
      await startAll(unstarted, cpu.cores.length);
      await takeTurns(batch, "warmup");
      await takeTurns(batch, "measure");
    }
  }
  const finished = runs.filter(({ error }) => !error).map(({ item }) => item);
  await reportReturnedValues(finished, scope);
  return outcomeOf(runs);
}

async function startAll(unstarted: CaseRun[], atOnce: number): Promise<void> {
  const startInTurn = async (): Promise<void> => {
    for (let run = unstarted.shift(); run; run = unstarted.shift()) await run.start();
  };
  // All must have settled before the run can end, or a process would start after its clean-up.
  const outcomes = await Promise.allSettled(Array.from({ length: atOnce }, startInTurn));
  for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
}

function outcomeOf(runs: CaseRun[]): RunOutcome {
  const failures = runs.filter((run) => run.error);
  const worst = failures.find((run) => run.error?.outcome.status === "limit") ?? failures[0];
  if (!worst?.error) return { status: "ok" };
  const others = failures.length > 1 ? `${failures.length} of ${runs.length} cases did not finish. ` : "";
  return { ...worst.error.outcome, message: `${others}${worst.name}: ${worst.error.message}` };
}
