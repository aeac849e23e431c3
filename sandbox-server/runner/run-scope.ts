import type { Limits } from "../limits";
import type { Launch, RunServices } from "./adapter";
import type { Cpu } from "./cpu";
import type { Deadline } from "./deadline";
import type { Guest, GuestNotification } from "./guest";
import type { Report } from "./report";
import type { Spares } from "./spares";

const WARM_UP_STEP_MILLISECONDS = 100;
/** However unsettled the JIT says that it is, a warm-up ends after this many times the length asked for. */
const WARM_UP_PATIENCE = 4;

export interface Surroundings {
  limits: Limits;
  cpu: Cpu;
  spares: Spares;
}

/** Owns the guests of one run: Stop, the time limit and the run's end each take them all down. */
export class RunScope implements RunServices {
  readonly signal: AbortSignal;
  readonly limits: Limits;
  readonly cpu: Cpu;
  private readonly guests = new Set<Guest>();

  constructor(
    private readonly surroundings: Surroundings,
    readonly report: Report,
    readonly deadline: Deadline,
    cancellation: AbortSignal,
  ) {
    this.limits = surroundings.limits;
    this.cpu = surroundings.cpu;
    this.signal = AbortSignal.any([cancellation, deadline.signal]);
    this.signal.addEventListener("abort", () => {
      for (const guest of this.guests) guest.fail(this.signal.reason as Error);
    });
  }

  /** A started process that has been told nothing yet. */
  async boot(
    launch: Launch,
    options: { quiet?: boolean; notified?(notification: GuestNotification): void } = {},
  ): Promise<Guest> {
    this.signal.throwIfAborted();
    const guest = await this.surroundings.spares.take(launch.command);
    this.guests.add(guest);
    void guest.process.ended.then(() => this.guests.delete(guest));
    this.signal.throwIfAborted();
    guest.listener = { explainExit: launch.explainExit };
    const cpus = await guest.ready;
    if (this.report.result.cpus === undefined) this.report.emit({ type: "method", method: { cpus } });
    guest.listener = {
      ...guest.listener,
      printed: options.quiet ? undefined : (text) => this.report.printed(text),
      notified: (notification) => {
        this.report.countNotification();
        if (notification.type === "note") this.report.note(notification.text);
        else options.notified?.(notification);
      },
    };
    return guest;
  }

  async start(launch: Launch, options?: { quiet?: boolean }): Promise<Guest> {
    const guest = await this.boot(launch, options);
    guest.process.thaw();
    for (const command of launch.opening) guest.send(command);
    return guest;
  }

  async warmUp(launch: Launch, milliseconds: number): Promise<Guest> {
    const guest = await this.start(launch, { quiet: true });
    const start = performance.now();
    for (let settled = false, spent = 0; spent < milliseconds * (settled ? 1 : WARM_UP_PATIENCE);) {
      settled = (await guest.iterate("warmup", WARM_UP_STEP_MILLISECONDS, false)).settled ?? true;
      spent = performance.now() - start;
    }
    return guest;
  }

  /** Runs a task with the processor to itself. */
  turn<T>(task: () => Promise<T>): Promise<T> {
    const resume = this.deadline.pause();
    return this.cpu.turn(() => {
      resume();
      return task();
    }, this.signal);
  }

  async close(): Promise<void> {
    this.deadline.stop();
    await Promise.all([...this.guests].map((guest) => guest.close()));
  }
}
