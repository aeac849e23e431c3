import type { Command, Launcher } from "../jail/launcher";
import { waitLimits, type Limits } from "../limits";
import { holding, SerialQueue } from "../serial-queue";
import { never, WaitTimeout, within } from "../within";
import { Guest } from "./guest";
import { failed, outOfTime, RunError } from "./run-error";

/** Most answers come at once, and a warm compiler is worth a short wait even for a reader who has left. */
const GRACE_SECONDS = 1;
/** An editor leaves at each key press. With less time, a cold compiler would be killed again and again. */
export const EDITOR_GRACE_SECONDS = 15;

export interface CompilerSettings {
  /** For messages, such as "Java". */
  name: string;
  command: Command;
  /** Commands whose answers are thrown away, so that the compiler's own code is hot. */
  warmUp?: string[][];
}

/** A compiler that stays warm in a jail. It reads untrusted text, but never loads what it compiles. */
export class CompilerHost {
  private readonly queue = new SerialQueue();
  private readonly closing = new AbortController();
  private guest?: Guest;
  private warmed?: Guest;

  constructor(
    private readonly settings: CompilerSettings,
    private readonly launcher: Launcher,
    private readonly limits: Limits,
  ) {}

  async warm(signal: AbortSignal): Promise<void> {
    if (this.warmed && !this.warmed.error) return;
    for (const command of this.settings.warmUp ?? []) await this.ask(command, signal);
    this.warmed = await this.inTurn(() => this.living(signal), signal);
    this.warmed.process.freeze();
  }

  /** After the signal aborts, a compiler that does not answer within `graceSeconds` is killed. */
  ask(command: string[], signal: AbortSignal, graceSeconds = GRACE_SECONDS): Promise<unknown> {
    return this.inTurn(async () => {
      const wasRunning = this.guest !== undefined && !this.guest.error;
      try {
        return await this.askOnce(command, signal, graceSeconds);
      } catch (error) {
        // An old compiler may have died of something else, so a fresh one gets a try.
        const died = error instanceof RunError && error.outcome.limit !== "time";
        if (!died || !wasRunning) throw error;
        return this.askOnce(command, signal, graceSeconds);
      }
    }, signal);
  }

  async close(): Promise<void> {
    this.closing.abort(new Error("The sandbox has been closed."));
    await this.guest?.close();
  }

  private inTurn<T>(task: () => Promise<T>, signal: AbortSignal): Promise<T> {
    const what = `the ${this.settings.name} compiler to be free`;
    return holding(this.queue, { what, seconds: waitLimits(this.limits).queueSeconds, signal }, task);
  }

  private async askOnce(command: string[], signal: AbortSignal, graceSeconds: number): Promise<unknown> {
    const guest = await this.living(signal);
    const { name } = this.settings;
    const { compileSeconds } = this.limits;
    guest.process.thaw();
    const answer = guest.ask(command);
    try {
      return await within(`the ${name} compiler`, compileSeconds, signal, () => answer);
    } catch (error) {
      if (signal.aborted) {
        await within("an unwanted answer", graceSeconds, never(), () => answer).catch((late) =>
          guest.fail(late),
        );
      } else if (error instanceof WaitTimeout) {
        guest.fail(error);
        throw outOfTime(`The ${name} compiler did not finish within ${compileSeconds} s.`);
      }
      if (!(error instanceof RunError) || error.outcome.status !== "failed") throw error;
      throw failed(`The ${name} compiler died while it read this source. ${error.message}`);
    } finally {
      // Its JIT and its collector would go on working during the measurement.
      guest.process.freeze();
    }
  }

  private async living(signal: AbortSignal): Promise<Guest> {
    const { launcher, settings, limits, closing } = this;
    closing.signal.throwIfAborted();
    if (this.guest && !this.guest.error) return this.guest;
    const wanted = AbortSignal.any([signal, closing.signal]);
    this.guest = await Guest.start(launcher, settings.command, limits, wanted, { printed: () => {} });
    this.guest.process.givesWay = true;
    if (closing.signal.aborted) await this.guest.close();
    return this.guest;
  }
}
