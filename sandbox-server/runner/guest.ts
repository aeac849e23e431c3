import type { Stage } from "../../src/core/events";
import type { Command, Exit } from "../jail/command";
import type { JailedProcess, Launcher } from "../jail/launcher";
import type { Limits } from "../limits";
import type { Launch } from "./adapter";
import { encodeCommand, readMessages } from "./channel";
import type { GuestMessage, Iteration } from "./guest-messages";
import { failed, fromFailure, overLimit, RunError } from "./run-error";

type Answer = Extract<GuestMessage, { type: "hello" | "iteration" | "reply" }>;
export type GuestNotification = Extract<GuestMessage, { type: "calibration" | "note" | "point" }>;

/** Hears what a guest says of its own accord. Throwing a RunError ends the guest. */
export interface GuestListener {
  printed?(text: string): void;
  notified?(notification: GuestNotification): void;
  explainExit?: Launch["explainExit"];
}

const KEPT_OUTPUT_LENGTH = 32 * 2 ** 20;
const LAST_OUTPUT_LENGTH = 16 * 2 ** 10;

/** A conversation with one process. Nothing that it says is trusted. */
export class Guest {
  /** Gives the CPUs that the process sees, once it has started. */
  readonly ready: Promise<number>;
  /** Why the guest is of no more use. */
  error?: Error;
  listener: GuestListener = {};
  private awaited?: { type: Answer["type"]; resolve(answer: Answer): void; reject(error: Error): void };
  private kept = "";
  private lastOutput = "";
  private closing = false;
  private readonly ended: Promise<Exit>;

  static async start(launcher: Launcher, command: Command, limits: Limits): Promise<Guest> {
    return new Guest(await launcher.launch(command), limits);
  }

  private constructor(
    readonly process: JailedProcess,
    private readonly limits: Limits,
  ) {
    this.ready = this.expect("hello").then(({ cpus }) => cpus);
    // A spare may die with nobody waiting for it.
    this.ready.catch(() => {});
    for (const stream of process.printed)
      stream.setEncoding("utf8").on("data", (text: string) => this.onPrinted(text));
    void process.channel.then((channel) =>
      readMessages(channel, {
        message: (message) => this.onMessage(message),
        violation: (kind) => this.fail(kind === "oversized" ? overLimit("output", limits) : protocolViolation()),
      }),
    );
    this.ended = process.ended.then((exit) => {
      if (exit.memoryKill) this.fail(exit.memoryKill === "own" ? overLimit("memory", limits) : sharedMemoryLimit());
      if (!this.closing) this.fail(this.exitError(exit));
      return exit;
    });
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
    await this.ended;
    if (this.error && !(this.error instanceof CleanExit)) throw this.error;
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
  async close(): Promise<void> {
    this.closing = true;
    if (this.awaited) this.fail(new Error("The process was closed before it answered."));
    this.process.kill();
    await this.ended;
  }

  private expect<Type extends Answer["type"]>(type: Type): Promise<Extract<Answer, { type: Type }>> {
    return new Promise((resolve, reject) => {
      if (this.error) reject(this.error);
      else if (this.closing) reject(new Error("The process has been closed."));
      else this.awaited = { type, resolve: resolve as (answer: Answer) => void, reject };
    });
  }

  private onMessage(message: GuestMessage): void {
    if (this.error) return;
    if (message.type === "failure") return this.fail(fromFailure(message, this.limits));
    if (message.type === "calibration" || message.type === "note" || message.type === "point") {
      return this.tell(() => this.listener.notified?.(message));
    }
    const { awaited } = this;
    if (awaited?.type !== message.type) return this.fail(protocolViolation());
    this.awaited = undefined;
    awaited.resolve(message);
  }

  private onPrinted(text: string): void {
    this.lastOutput = (this.lastOutput + text).slice(-LAST_OUTPUT_LENGTH);
    if (this.listener.printed) this.tell(() => this.listener.printed?.(text));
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
    const explained = this.listener.explainExit?.(exit, this.lastOutput);
    if (explained) return fromFailure(explained, this.limits);
    // Before its greeting a process has run none of the reader's code.
    if (this.awaited?.type === "hello")
      return new Error(`A runtime failed to start: ${this.lastOutput.trim()}`);
    if (exit.signal) return failed(`The runtime crashed (${exit.signal}).`);
    const message = `The code ended its process with exit code ${exit.code}${this.awaited ? " in the middle of the run" : ""}.`;
    return exit.code === 0 ? new CleanExit({ status: "failed", message }) : failed(message);
  }
}

/** Right for a plain program, and a failure for a benchmark. */
class CleanExit extends RunError {}

function sharedMemoryLimit(): RunError {
  const message =
    "The cases together needed more memory than this machine can spare. Run fewer at once, or give each less data.";
  return new RunError({ status: "limit", limit: "memory", message });
}

function protocolViolation(): RunError {
  return failed("The code wrote to the channel that carries the results, so they cannot be trusted.");
}
