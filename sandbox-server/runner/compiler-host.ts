import type { Command } from "../jail/command";
import type { Launcher } from "../jail/launcher";
import type { Limits } from "../limits";
import { SerialQueue } from "../serial-queue";
import { Guest } from "./guest";
import { failed, outOfTime, RunError } from "./run-error";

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
  private guest?: Guest;
  private warmed?: Guest;
  private closed = false;

  constructor(
    private readonly settings: CompilerSettings,
    private readonly launcher: Launcher,
    private readonly limits: Limits,
  ) {}

  async warm(signal: AbortSignal): Promise<void> {
    if (this.warmed && !this.warmed.error) return;
    for (const command of this.settings.warmUp ?? []) await this.ask(command, signal);
    this.warmed = await this.queue.run(() => this.living(), signal);
    this.warmed.process.freeze();
  }

  ask(command: string[], signal: AbortSignal): Promise<unknown> {
    return this.queue.run(async () => {
      const wasRunning = this.guest !== undefined && !this.guest.error;
      try {
        return await this.askOnce(command, signal);
      } catch (error) {
        // An old compiler may have died of something else, so a fresh one gets a try.
        const died = error instanceof RunError && error.outcome.limit !== "time";
        if (!died || !wasRunning) throw error;
        return this.askOnce(command, signal);
      }
    }, signal);
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.guest?.close();
  }

  private async askOnce(command: string[], signal: AbortSignal): Promise<unknown> {
    const guest = await this.living();
    const { name } = this.settings;
    const { compileSeconds } = this.limits;
    const tooSlow = outOfTime(`The ${name} compiler did not finish within ${compileSeconds} s.`);
    const timer = setTimeout(() => guest.fail(tooSlow), compileSeconds * 1000);
    // Most answers come at once, and a warm compiler is worth a short wait even for a reader who has left.
    let grace: NodeJS.Timeout | undefined;
    const giveUp = (): void => void (grace = setTimeout(() => guest.fail(signal.reason as Error), 1000));
    if (signal.aborted) giveUp();
    signal.addEventListener("abort", giveUp);
    try {
      guest.process.thaw();
      return await guest.ask(command);
    } catch (error) {
      if (!(error instanceof RunError) || error.outcome.status !== "failed") throw error;
      throw failed(`The ${name} compiler died while it read this source. ${error.message}`);
    } finally {
      clearTimeout(timer);
      clearTimeout(grace);
      signal.removeEventListener("abort", giveUp);
      // Its JIT and its collector would go on working during the measurement.
      guest.process.freeze();
    }
  }

  private async living(): Promise<Guest> {
    if (this.closed) throw new Error("The sandbox has been closed.");
    if (!this.guest || this.guest.error) {
      this.guest = await Guest.start(this.launcher, this.settings.command, this.limits);
      this.guest.listener = { printed: () => {} };
      if (this.closed) await this.guest.close();
    }
    await this.guest.ready;
    return this.guest;
  }
}
