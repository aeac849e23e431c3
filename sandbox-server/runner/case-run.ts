import type { Stage } from "../../src/core/events";
import type { Schedule } from "../../src/core/result";
import { CaseTally } from "./case-tally";
import type { Guest, GuestNotification } from "./guest";
import type { Iteration } from "./guest-messages";
import { Pacing } from "./pacing";
import type { ScheduledCase } from "./plan";
import { outOfTime, RunError } from "./run-error";
import type { RunScope } from "./run-scope";
import { plannedMilliseconds } from "./schedule";

/** One case on its way through its launches. If it fails, the others go on. */
export class CaseRun {
  /** Why it failed. */
  error?: RunError;
  private readonly schedule: Schedule;
  private readonly tally = new CaseTally();
  /** Counts from below zero through the launches whose numbers are discarded. */
  private launch: number;
  private process?: { guest: Guest; pacing: Pacing; opened: boolean };

  constructor(
    private readonly item: ScheduledCase,
    private readonly scope: RunScope,
  ) {
    this.schedule = item.info.schedule;
    this.launch = -this.schedule.discardedLaunches;
  }

  get isOver(): boolean {
    return this.error !== undefined || this.launch >= this.schedule.launches;
  }

  get name(): string {
    return this.item.info.id;
  }

  /** What its process must do next; undefined when it has none. */
  get stage(): Stage | undefined {
    return this.process && (this.process.pacing.needsWarmup() ? "warmup" : "measure");
  }

  /** The least time that it still needs. */
  get remainingMilliseconds(): number {
    if (this.isOver) return 0;
    const perLaunch = plannedMilliseconds({ ...this.schedule, launches: 1, discardedLaunches: 0 });
    const later = (this.schedule.launches - this.launch - 1) * perLaunch;
    return later + (this.process?.pacing.remainingMilliseconds() ?? perLaunch);
  }

  /** Starts the next launch's process, and leaves it frozen. */
  async start(): Promise<void> {
    const notified = (notification: GuestNotification): void => {
      if (notification.type === "calibration") this.scope.report.emit({ ...notification, case: this.name });
    };
    try {
      const guest = await this.scope.boot(this.item.launch, { notified });
      guest.process.freeze();
      this.process = { guest, pacing: new Pacing(this.schedule, this.item.adjustable), opened: false };
    } catch (error) {
      this.fail(error);
    }
  }

  /** Runs one iteration, leaving `reserved` milliseconds of the time limit for the other cases. */
  async step(reserved: number): Promise<void> {
    const { process, stage } = this;
    if (!process || !stage) return;
    const { guest, pacing } = process;
    try {
      const last = stage === "measure" && pacing.isLastSample();
      await this.scope.turn(() => this.iterate(process, stage, last, reserved));
      if (last) await this.endLaunch(guest, pacing);
      else this.checkThatItFits(pacing);
    } catch (error) {
      await guest.close();
      this.fail(error);
    }
  }

  /** Throws again what is not this case's alone: Stop, the run's time limit, a fault of the server. */
  private fail(error: unknown): void {
    if (this.scope.signal.aborted || !(error instanceof RunError)) throw error;
    this.process = undefined;
    this.error = error;
    const status = error.outcome.status === "limit" ? "limit" : "failed";
    const outcome = { status, message: error.message, line: error.line } as const;
    this.scope.report.emit({ type: "case-ended", case: this.name, outcome });
  }

  private async iterate(
    process: NonNullable<CaseRun["process"]>,
    stage: Stage,
    last: boolean,
    reserved: number,
  ): Promise<void> {
    const { guest, pacing, opened } = process;
    const { remainingMilliseconds, seconds } = this.scope.deadline;
    const hung = `It was stopped so that the run could end within its time limit of ${seconds} s. Does a loop never end?`;
    const allowed = Math.max(remainingMilliseconds - reserved, remainingMilliseconds / 2);
    const timer = setTimeout(() => guest.fail(outOfTime(hung)), allowed);
    const otherCpu = (): number =>
      this.scope.cpu.busyMilliseconds() - (guest.process.cpuMilliseconds() ?? NaN);
    const [otherCpuBefore, start] = [otherCpu(), performance.now()];

    guest.process.thaw();
    if (!opened) for (const command of this.item.launch.opening) guest.send(command);
    process.opened = true;
    const iteration = await guest
      .iterate(stage, pacing.milliseconds(stage), last)
      .finally(() => clearTimeout(timer));
    const elapsed = performance.now() - start;
    this.publish(stage, pacing.count(stage), iteration);
    guest.process.freeze();

    const load = otherCpu() - otherCpuBefore;
    if (stage === "measure" && !Number.isNaN(load)) this.tally.addLoad(load, elapsed);
    pacing.add(stage, {
      cost: this.item.info.mode === "thrpt" ? 1 / iteration.value : iteration.value,
      settled: iteration.settled ?? true,
      // The first turn also pays for set-up, which does not come again.
      milliseconds: opened ? elapsed : Math.min(elapsed, iteration.nanoseconds / 1e6),
    });
  }

  private publish(stage: Stage, index: number, iteration: Iteration): void {
    if (this.launch < 0) return;
    const { value, operations, nanoseconds } = iteration;
    const { launch } = this;
    this.scope.report.emit({
      type: "sample",
      case: this.name,
      launch,
      stage,
      index,
      value,
      operations,
      nanoseconds,
    });
    if (stage === "measure") this.tally.add(iteration);
  }

  private checkThatItFits(pacing: Pacing): void {
    const needed = pacing.remainingMilliseconds();
    const { remainingMilliseconds, seconds } = this.scope.deadline;
    // One slow iteration may be a cold start.
    const isSure = pacing.count("warmup") + pacing.count("measure") > 1;
    if (!isSure || needed <= remainingMilliseconds) return;
    throw outOfTime(
      `At this speed it needs ${Math.ceil(needed / 1000)} s more, which the time limit of ${seconds} s does not leave. ` +
        "Give one call less to do, or choose a preset with a longer limit.",
    );
  }

  private async endLaunch(guest: Guest, pacing: Pacing): Promise<void> {
    await guest.close();
    if (guest.error instanceof RunError && guest.error.outcome.status === "limit") throw guest.error;
    this.process = undefined;
    this.launch++;
    if (!this.isOver) return;
    if (pacing.warmupRanOut()) {
      this.scope.report.note(
        `The JIT was still at work when the warm-up of ${this.name} ended. Try the thorough preset.`,
      );
    }
    const cut = pacing.shortening();
    if (cut) {
      const length = `${Number((cut.milliseconds / 1000).toPrecision(2))} s`;
      this.scope.report.note(
        `An iteration of ${this.name} takes ${length}, so it got only ${cut.samples} samples.`,
      );
    }
    this.scope.report.emit({ type: "case-ended", case: this.name, outcome: this.tally.outcome() });
  }
}
