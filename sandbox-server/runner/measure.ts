import type { Stage } from "../../src/core/events";
import type { RunOutcome } from "../../src/core/result";
import { CaseRun } from "./case-run";
import type { ScheduledCase } from "./plan";
import type { RunScope } from "./run-scope";

/** Cases may need more than their least, so a hung one leaves the others this much more. */
const RESERVE_FACTOR = 4;

/** Measures the cases batch by batch. Within a batch they take turns, one iteration each. */
export async function measure(cases: ScheduledCase[], scope: RunScope): Promise<RunOutcome> {
  const batches: CaseRun[][] = [];
  const runs = cases
    .toSorted((a, b) => a.turn - b.turn)
    .map((item) => {
      const run = new CaseRun(item, scope);
      (batches[item.info.batch] ??= []).push(run);
      return run;
    });
  const remaining = (): number => runs.reduce((sum, run) => sum + run.remainingMilliseconds, 0);
  const total = remaining();
  let progress = 0;

  async function step(run: CaseRun): Promise<void> {
    progress = Math.max(progress, 1 - remaining() / total);
    scope.report.phase(run.stage === "warmup" ? "warming-up" : "measuring", progress);
    await run.step((remaining() - run.remainingMilliseconds) * RESERVE_FACTOR);
  }

  async function takeTurns(batch: CaseRun[], stage: Stage): Promise<void> {
    while (batch.some((run) => run.stage === stage)) {
      for (const run of batch) if (run.stage === stage) await step(run);
    }
  }

  let isFirstLaunch = true;
  for (const batch of batches) {
    while (batch.some((run) => !run.isOver)) {
      const unstarted = batch.filter((run) => !run.isOver);
      // The reader gets a first point before the other processes start.
      for (const first of isFirstLaunch ? unstarted.splice(0, 1) : []) {
        scope.report.phase("starting");
        await first.start();
        await step(first);
      }
      isFirstLaunch = false;
      if (unstarted.length > 0) scope.report.phase("starting");
      await startAll(unstarted, scope.cpu.cores.length);
      await takeTurns(batch, "warmup");
      await takeTurns(batch, "measure");
    }
  }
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
