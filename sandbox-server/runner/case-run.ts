import type { Stage } from "../../src/core/events";
import { WaitTimeout, within } from "../within";
import { CaseTally } from "./case-tally";
import type { Guest, GuestNotification } from "./guest";
import type { Iteration } from "./guest-messages";
import * as pacing from "./pacing";
import type { ScheduledCase } from "./plan";
import { failed, outOfTime, RunError } from "./run-error";
import type { RunScope } from "./run-scope";
import { plannedMilliseconds } from "./schedule";
import type { Decision } from "./stopping-rules";

/** One case on its way through its launches. If it fails, the others go on. */
export class CaseRun {
  readonly name: string;
  readonly history: pacing.CaseHistory;
  isOver = false;
  /** Why it failed. */
  error?: RunError;
  private readonly tally = new CaseTally();
  private guest?: Guest;
  private observed?: Record<string, string>;

  constructor(
    readonly item: ScheduledCase,
    private readonly scope: RunScope,
  ) {
    this.name = item.info.id;
    this.history = {
      schedule: item.info.schedule,
      adjustable: item.adjustable,
      rivalry: item.rivalry,
      launches: [],
    };
  }

  /** What its process must do next; undefined when it has none. */
  get stage(): Stage | undefined {
    return this.guest && (pacing.needsWarmup(this.history) ? "warmup" : "measure");
  }

  /** The least time that it still needs. */
  get remainingMilliseconds(): number {
    const { history } = this;
    if (this.isOver) return 0;
    const later = { ...history.schedule, launches: pacing.launchesToCome(history), discardedLaunches: 0 };
    return plannedMilliseconds(later) + (this.guest ? pacing.neededMilliseconds(history) : 0);
  }

  /** Starts the next launch's process, and leaves it frozen. */
  async start(): Promise<void> {
    const notified = (notification: GuestNotification): void => {
      if (notification.type === "calibration") this.scope.report.emit({ ...notification, case: this.name });
    };
    try {
      this.guest = await this.scope.boot(this.item.launch, { notified });
      this.guest.process.freeze();
      this.history.launches.push({ warmup: [], measure: [] });
    } catch (error) {
      this.fail(error);
    }
  }

  /** Runs one iteration, leaving `reserved` milliseconds of the time limit for the other cases. */
  async step(decision: Decision, reserved: number): Promise<void> {
    const { guest, stage } = this;
    if (!guest || !stage) return;
    try {
      await this.scope.turn(() => this.iterate(guest, stage, decision !== "go-on", reserved));
      if (decision === "go-on") this.checkThatItFits();
      else await this.endLaunch(guest);
      if (decision === "end-case") this.end();
    } catch (error) {
      await guest.close();
      this.fail(error);
    }
  }

  /** Throws again what is not this case's alone: Stop, the run's time limit, a fault of the server. */
  private fail(error: unknown): void {
    if (this.scope.signal.aborted || !(error instanceof RunError)) throw error;
    this.guest = undefined;
    this.isOver = true;
    this.error = error;
    const status = error.outcome.status === "limit" ? "limit" : "failed";
    const outcome = { status, message: error.message, line: error.line } as const;
    this.scope.report.emit({ type: "case-ended", case: this.name, outcome });
  }

  private async iterate(guest: Guest, stage: Stage, last: boolean, reserved: number): Promise<void> {
    const { deadline, dependencies, signal } = this.scope;
    const timings = pacing.currentLaunch(this.history);
    const isFirst = timings.warmup.length + timings.measure.length === 0;
    const allowed = Math.max(deadline.remainingMilliseconds - reserved, deadline.remainingMilliseconds / 2);
    const otherCpu = (): number =>
      dependencies.cpu.busyMilliseconds() - (guest.process.cpuMilliseconds() ?? NaN);
    const [otherCpuBefore, start] = [otherCpu(), performance.now()];

    const reported = await within("an iteration", allowed / 1000, signal, () => {
      guest.process.thaw();
      if (isFirst) for (const command of this.item.launch.opening) guest.send(command);
      return guest.iterate(stage, pacing.nextMilliseconds(this.history, stage), last);
    }).catch((error: unknown) => {
      const hung = `It was stopped so that the run could end within its time limit of ${deadline.seconds} s. Does a loop never end?`;
      throw error instanceof WaitTimeout ? outOfTime(hung) : error;
    });
    const elapsed = performance.now() - start;
    const iteration = this.history.adjustable ? pooled(reported) : reported;
    if (iteration.observed) this.observe(iteration.observed);
    this.publish(stage, timings[stage].length, iteration);
    guest.process.freeze();

    const load = otherCpu() - otherCpuBefore;
    if (stage === "measure" && !Number.isNaN(load)) this.tally.addLoad(load, elapsed);
    timings[stage].push({
      cost: this.item.info.mode === "thrpt" ? 1 / iteration.value : iteration.value,
      overhead: iteration.overhead,
      operations: iteration.operations,
      allocatedBytes: iteration.allocatedBytes,
      settled: iteration.settled ?? true,
      // The first turn also pays for set-up, which does not come again.
      milliseconds: isFirst ? Math.min(elapsed, iteration.nanoseconds / 1e6) : elapsed,
    });
  }

  private observe(observed: Record<string, string>): void {
    const unmet = this.item.unmetSetting?.(observed);
    if (unmet) throw failed(unmet);
    this.observed = observed;
  }

  private publish(stage: Stage, index: number, iteration: Iteration): void {
    const launch = this.history.launches.length - 1 - this.history.schedule.discardedLaunches;
    if (launch < 0) return;
    const { value, operations, nanoseconds } = iteration;
    const place = { case: this.name, launch, stage, index };
    this.scope.report.emit({ type: "sample", ...place, value, operations, nanoseconds });
    if (stage === "measure") this.tally.add(iteration);
  }

  private checkThatItFits(): void {
    const needed = pacing.neededMilliseconds(this.history);
    const { warmup, measure } = pacing.currentLaunch(this.history);
    const { remainingMilliseconds, seconds } = this.scope.deadline;
    // One slow iteration may be a cold start.
    if (warmup.length + measure.length <= 1 || needed <= remainingMilliseconds) return;
    throw outOfTime(
      `At this speed it needs ${Math.ceil(needed / 1000)} s more, which the time limit of ${seconds} s does not leave. ` +
        "Give one call less to do, or choose a preset with a longer limit.",
    );
  }

  private async endLaunch(guest: Guest): Promise<void> {
    await guest.close();
    if (guest.error instanceof RunError && guest.error.outcome.status === "limit") throw guest.error;
    this.guest = undefined;
  }

  private end(): void {
    const { history, name } = this;
    const { report } = this.scope;
    this.isOver = true;
    if (pacing.warmupRanOut(history))
      report.note(`The JIT was still at work when the warm-up of ${name} ended. Try the thorough preset.`);
    const samples = pacing.currentLaunch(history).measure.length;
    if (samples < history.schedule.measure.min) {
      const seconds = Number((pacing.iterationMilliseconds(history) / 1000).toPrecision(2));
      report.note(
        `In warm-up, an iteration of ${name} took ${seconds} s, so it got only ${samples} samples.`,
      );
    }
    if (pacing.extraMilliseconds(history) > 0)
      report.note("A few samples carried much of the time or the bytes, so measuring went on for longer.");
    const outcome = {
      ...this.tally.outcome(history.adjustable),
      ...(this.observed && { observed: this.observed }),
    };
    report.emit({ type: "case-ended", case: name, outcome });
  }
}

/** Our presets count each call once, whichever thread made it. */
function pooled(iteration: Iteration): Iteration {
  return {
    ...iteration,
    value: iteration.pooledValue ?? iteration.value,
    secondary: iteration.secondary?.map((each) => ({ ...each, value: each.pooledValue ?? each.value })),
  };
}
