import { setImmediate as afterSignals } from "node:timers/promises";
import type { Stage } from "../../src/core/events";
import { WaitTimeout, within } from "../within";
import type { Guest } from "./guest";
import type { Iteration } from "./guest-messages";
import { valued, type Valued } from "./iteration-value";
import { hasLongSamples } from "./lending";
import { nextMilliseconds, type CaseHistory, type Timing } from "./pacing";
import type { ScheduledCase } from "./plan";
import { outOfTime } from "./run-error";
import type { RunScope } from "./run-scope";

interface CaseParts {
  item: ScheduledCase;
  history: CaseHistory;
  scope: RunScope;
  /** Hears of every iteration, even one that does not count. */
  onIteration(iteration: Valued): void;
}

/** The process of one launch of a case. It is awake only for an iteration. */
export class CaseProcess {
  private isOpened = false;

  constructor(
    readonly guest: Guest,
    private readonly parts: CaseParts,
  ) {}

  /** An iteration that spans a suspension does not count. It is repeated, unless its tear-down has run. */
  async sample(stage: Stage, isLast: boolean, reserved: number): Promise<[Valued, Timing] | undefined> {
    const { scope, item } = this.parts;
    const { claim } = this.guest;
    for (;;) {
      await scope.untilTurnIsBack();
      const { suspensions } = claim;
      const sample = await this.iterate(stage, isLast, reserved);
      await afterSignals();
      if (claim.suspensions === suspensions) return sample;
      scope.report.note(`An iteration of ${item.info.id} was suspended from outside, and does not count.`);
      if (isLast) return undefined;
    }
  }

  private async iterate(stage: Stage, isLast: boolean, reserved: number): Promise<[Valued, Timing]> {
    const { guest } = this;
    const { scope, item, history, onIteration } = this.parts;
    const { deadline, signal } = scope;
    const isFirst = !this.isOpened;
    this.isOpened = true;
    const allowed = Math.max(deadline.remainingMilliseconds - reserved, deadline.remainingMilliseconds / 2);
    const start = deadline.spentMilliseconds;

    const ask = (): Promise<Iteration> => {
      guest.thaw();
      if (isFirst) for (const command of item.launch.opening) guest.send(command);
      return guest.iterate(stage, nextMilliseconds(history, stage), isLast).finally(() => guest.freeze());
    };
    const answer = (): Promise<Iteration> =>
      within("an iteration", allowed / 1000, signal, ask, deadline.stopwatch).catch((error: unknown) => {
        const hung = `It was stopped so that the run could end within its time limit of ${deadline.seconds} s. Does a loop never end?`;
        throw error instanceof WaitTimeout ? outOfTime(hung) : error;
      });
    const isMeasured = stage === "measure" && scope.report.result.preset !== "smoke";
    const mayLend = !isMeasured || hasLongSamples(history, item.info.mode);
    const reported = await (mayLend ? scope.lending(guest, "sleep", answer) : answer());
    const elapsed = deadline.spentMilliseconds - start;

    const iteration = valued(reported, history.adjustable);
    const { value, operations, nanoseconds, bytes, settled = true, core } = iteration;
    onIteration(iteration);
    const cost = item.info.mode === "thrpt" ? 1 / value : value;
    // The first turn also pays for set-up, which does not come again.
    const milliseconds = isFirst ? Math.min(elapsed, nanoseconds / 1e6) : elapsed;
    const hasCollected = Object.values(iteration.collections ?? {}).some(Boolean);
    return [iteration, { cost, operations, bytes, hasCollected, settled, nanoseconds, milliseconds, core }];
  }
}
