import type { Stage } from "../../src/core/events";
import type { Command, Exit, JailedProcess, Launcher } from "../jail/launcher";
import { KILL_SECONDS, START_SECONDS, type Limits } from "../limits";
import { never, within } from "../within";
import { encodeCommand, readMessages } from "./channel";
import type { Failure, GuestMessage, Iteration } from "./guest-messages";
import { CrowdedOut, failed, fromFailure, overLimit, RunError } from "./run-error";

/** A plain program answers by its exit, which is no message. */
type Answer = Extract<GuestMessage, { type: "hello" | "iteration" | "reply" }> | { type: "exit" };
export type GuestNotification = Extract<GuestMessage, { type: "calibration" | "note" | "point" }>;

/** Hears what a guest says of its own accord after its greeting. Throwing a RunError ends the guest. */
export interface GuestListener {
  printed?(text: string): void;
  notified?(notification: GuestNotification): void;
  /** Names the cause when the process ended without a word, from how it ended and what it last printed. */
  explainExit?(exit: Exit, lastOutput: string): Failure | undefined;
}

const KEPT_OUTPUT_LENGTH = 32 * 2 ** 20;
const LAST_OUTPUT_LENGTH = 16 * 2 ** 10;

/**
 * A conversation with one process. Nothing that it says is trusted. Its owner, a run or a compiler host, bounds
 * every wait for an answer: it calls `fail` when a signal aborts or a limit is reached.
 */
export class Guest {
  /** How many the process sees. Zero until it has greeted. */
  cpus = 0;
  /** The best time of its probe, before it had any of the reader's code. */
  probe?: number;
  /** Why the guest is of no more use. */
  error?: Error;
  private awaited?: { type: Answer["type"]; resolve(answer: Answer): void; reject(error: Error): void };
  private kept = "";
  private lastOutput = "";
  private closed?: Promise<void>;
  private readonly greeting: Promise<Extract<Answer, { type: "hello" }>>;
  private readonly ended: Promise<void>;

  /** Gives a guest that has greeted, or else leaves no process. */
  static async start(
    launcher: Launcher,
    command: Command,
    limits: Limits,
    signal: AbortSignal,
    listener?: GuestListener,
  ): Promise<Guest> {
    signal.throwIfAborted();
    const launched = launcher.launch(command).then((process) => new Guest(process, limits, listener));
    try {
      return await within("a runtime to start", START_SECONDS, signal, async () => {
        const guest = await launched;
        ({ cpus: guest.cpus, probe: guest.probe } = await guest.greeting);
        return guest;
      });
    } catch (error) {
      await untilKilled(launched.then((guest) => guest.close()));
      throw error;
    }
  }

  private constructor(
    readonly process: JailedProcess,
    private readonly limits: Limits,
    private listener?: GuestListener,
  ) {
    this.greeting = this.expect("hello");
    for (const stream of process.printed)
      stream.setEncoding("utf8").on("data", (text: string) => this.onPrinted(text));
    void process.channel.then((channel) =>
      readMessages(channel, {
        message: (message) => this.onMessage(message),
        violation: (kind) =>
          this.fail(kind === "oversized" ? overLimit("output", limits) : protocolViolation()),
      }),
    );
    this.ended = process.ended.then((exit) => {
      if (exit.memoryKill)
        this.fail(exit.memoryKill === "own" ? overLimit("memory", limits) : new CrowdedOut());
      if (!this.closed) this.fail(this.exitError(exit));
    });
  }

  /** For a spare, which starts before anyone listens. */
  listen(listener: GuestListener): void {
    if (this.listener) throw new Error("This guest has a listener already.");
    this.listener = listener;
  }

  send(command: string[]): void {
    const line = encodeCommand(command);
    void this.process.channel.then((channel) => channel.write(line));
  }

  async ask(command: string[]): Promise<unknown> {
    this.send(command);
    return (await this.expect("reply")).body;
  }

  iterate(stage: Stage, milliseconds: number, last: boolean): Promise<Iteration> {
    this.send(["iterate", stage, String(milliseconds), last ? "last" : "more"]);
    return this.expect("iteration");
  }

  /** Waits for a plain program to end, and throws unless it ended well. */
  async finished(): Promise<void> {
    const error: unknown = await this.expect("exit").catch((error: Error) => error);
    await this.close();
    if (!(error instanceof CleanExit)) throw error;
  }

  /** What it printed while nobody listened. It is whole only after `close`. */
  output(): string {
    return this.kept;
  }

  fail(error: Error): void {
    this.error ??= error;
    this.awaited?.reject(this.error);
    this.awaited = undefined;
    this.process.kill();
  }

  /** Ends the whole process tree, and reads what is left of its output. */
  close(): Promise<void> {
    if (this.awaited) this.fail(new Error("The process was closed before it answered."));
    this.process.kill();
    return (this.closed ??= untilKilled(this.ended));
  }

  private expect<Type extends Answer["type"]>(type: Type): Promise<Extract<Answer, { type: Type }>> {
    return new Promise((resolve, reject) => {
      if (this.error) reject(this.error);
      else if (this.closed) reject(new Error("The process has been closed."));
      else this.awaited = { type, resolve: resolve as (answer: Answer) => void, reject };
    });
  }

  private onMessage(message: GuestMessage): void {
    if (this.error) return;
    if (message.type === "failure") return this.fail(fromFailure(message, this.limits));
    if (message.type === "calibration" || message.type === "note" || message.type === "point") {
      return this.tell(() => this.listener?.notified?.(message));
    }
    const { awaited } = this;
    if (awaited?.type !== message.type) return this.fail(protocolViolation());
    this.awaited = undefined;
    awaited.resolve(message);
  }

  private onPrinted(text: string): void {
    this.lastOutput = (this.lastOutput + text).slice(-LAST_OUTPUT_LENGTH);
    if (this.cpus > 0 && this.listener?.printed) this.tell(() => this.listener?.printed?.(text));
    else if (this.kept.length < KEPT_OUTPUT_LENGTH) this.kept += text;
  }

  private tell(deliver: () => void): void {
    try {
      deliver();
    } catch (error) {
      this.fail(error as Error);
    }
  }

  private exitError(exit: Exit): Error {
    const explained = this.listener?.explainExit?.(exit, this.lastOutput);
    if (explained) return fromFailure(explained, this.limits);
    // Before its greeting a process has run none of the reader's code.
    if (this.awaited?.type === "hello")
      return new Error(`A runtime failed to start: ${this.lastOutput.trim()}`);
    if (exit.signal) return failed(`The runtime crashed (${exit.signal}).`);
    const when = this.awaited && this.awaited.type !== "exit" ? " in the middle of the run" : "";
    const message = `The code ended its process with exit code ${exit.code}${when}.`;
    return exit.code === 0 ? new CleanExit({ status: "failed", message }) : failed(message);
  }
}

/** Right for a plain program, and a failure for a benchmark. */
class CleanExit extends RunError {}

const untilKilled = (ended: Promise<void>): Promise<void> =>
  within("a killed process to end", KILL_SECONDS, never(), () => ended);

function protocolViolation(): RunError {
  return failed("The code wrote to the channel that carries the results, so they cannot be trusted.");
}
