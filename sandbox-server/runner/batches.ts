import { groups, max, sum } from "d3-array";
import { CaseRun } from "./case-run";
import { launchTogether, type Course } from "./launch";
import { splitBatch, type ScheduledCase } from "./plan";
import { ProbeFloors } from "./probe-floors";
import { CrowdedOut, RunError } from "./run-error";
import type { RunScope } from "./run-scope";

/** The cases of a run, by the batches in which they take turns. A batch that does not fit in memory is split. */
export class Batches {
  /** In the order of their turns. */
  readonly runs: CaseRun[];
  private readonly floors: ProbeFloors;
  /** Each case's share of its latest launch, in milliseconds. */
  private readonly lasted = new Map<CaseRun, number>();

  constructor(
    cases: ScheduledCase[],
    private readonly scope: RunScope,
  ) {
    this.floors = new ProbeFloors(scope.dependencies.probeMemory);
    this.runs = this.announce(cases).sort((a, b) => a.item.turn - b.item.turn);
  }

  get all(): CaseRun[][] {
    return groups(this.runs, ({ item }) => item.info.batch).map(([, batch]) => batch);
  }

  /** How long another launch of these would take. */
  expectedMilliseconds(runs: CaseRun[]): number {
    return sum(runs, (run) => this.lasted.get(run));
  }

  /** Gives each case one more process. If those do not fit in memory, it abandons them and gives those cases. */
  async launch(runs: CaseRun[], course: Course): Promise<CaseRun[]> {
    const { deadline, signal } = this.scope;
    const start = deadline.spentMilliseconds;
    try {
      await launchTogether(runs, course);
    } catch (error) {
      if (signal.aborted || !(error instanceof CrowdedOut)) throw error;
      // A case that was alone has no batch to blame.
      if (runs.length === 1) runs[0]!.fail(new RunError(error.outcome));
      const crowded = runs.filter(({ isOver }) => !isOver);
      await Promise.all(crowded.map((run) => run.abandon()));
      return crowded;
    }
    for (const run of runs) this.lasted.set(run, (deadline.spentMilliseconds - start) / runs.length);
    return [];
  }

  /** Starts abandoned cases afresh, in smaller batches. Nothing that they have shown so far is kept. */
  split(crowded: CaseRun[]): void {
    if (crowded.length === 0) return;
    this.scope.report.note(
      "Some cases did not fit in this machine's memory together, so they were started again, fewer at a time.",
    );
    const unusedBatch = max(this.runs, ({ item }) => item.info.batch)! + 1;
    const items = crowded.map(({ item }) => item);
    for (const [index, run] of this.announce(splitBatch(items, unusedBatch)).entries())
      this.runs[this.runs.indexOf(crowded[index]!)] = run;
  }

  private announce(cases: ScheduledCase[]): CaseRun[] {
    this.scope.report.emit({ type: "cases", cases: cases.map(({ info }) => info) });
    return cases.map((item) => new CaseRun(item, this.scope, this.floors));
  }
}
