import type { Command } from "../jail/launcher";
import { never, WaitTimeout, within } from "../within";
import type { Claim } from "./claim";
import { Guest, type GuestParts } from "./guest";
import { failed, outOfTime, RunError } from "./run-error";
import type { Words } from "./slow-sources";

export interface CompilerSettings {
  /** For messages, such as "Java". */
  name: string;
  command: Command;
  /** A command whose answer is thrown away. Once loads the compiler, and `times` makes its code hot. */
  warmUp: { command: string[]; times: number };
  /** Its answers take too long for a run to wait for them. */
  isSlow?: boolean;
}

export interface Question {
  command: string[];
  /** `nobody`: it is a warm-up, or its asker has left. */
  asker: "run" | "editor" | "nobody";
  /** Absent once its asker has left. */
  reply?: { resolve(answer: unknown): void; reject(error: unknown): void };
  /** Of an editor's source. */
  words?: Words;
  /** It has taken long, or is like one that has. */
  isSlow?: boolean;
  hasRetried?: boolean;
  /** It has had its one chance to start a second process for which nobody waits yet. */
  isRelieved?: boolean;
  idleTicks?: number;
}

/** One jailed process of a compiler, which answers one question at a time. */
export class CompilerProcess {
  readonly claim: Claim;
  readonly started: Promise<void>;
  question?: Question;
  answers = 0;
  /** In the time that it has been awake. */
  firstAnswerAt?: number;
  private readonly ending = new AbortController();
  private guest?: Guest;
  private askedAt = 0;

  constructor(
    private readonly settings: CompilerSettings,
    private readonly parts: GuestParts,
  ) {
    this.claim = parts.cpu.claim("none");
    const listener = { printed: () => {}, isCompiler: true };
    this.started = Guest.start(parts, settings.command, this.claim, this.ending.signal, listener).then(
      (guest) => {
        guest.process.givesWay = true;
        this.guest = guest;
      },
    );
  }

  get isOver(): boolean {
    return this.ending.signal.aborted || this.guest?.error !== undefined;
  }

  get isFree(): boolean {
    return this.guest !== undefined && !this.question;
  }

  /** How long it has worked on its present question. A first one does not count, since it loads the compiler. */
  get busyMilliseconds(): number {
    return !this.question || this.answers === 0 ? 0 : this.claim.awake.read() - this.askedAt;
  }

  async ask(question: Question): Promise<{ answer: unknown; milliseconds: number }> {
    const { name } = this.settings;
    const { compileSeconds } = this.parts.limits;
    const [guest, { awake }] = [this.guest!, this.claim];
    this.askedAt = awake.read();
    this.question = question;
    try {
      const answer = await within(
        `the ${name} compiler`,
        compileSeconds,
        never(),
        () => guest.ask(question.command),
        awake,
      );
      this.answers++;
      this.firstAnswerAt ??= awake.read();
      return { answer, milliseconds: awake.read() - this.askedAt };
    } catch (error) {
      guest.fail(error as Error);
      if (error instanceof WaitTimeout)
        throw outOfTime(`The ${name} compiler did not finish within ${compileSeconds} s.`);
      if (!(error instanceof RunError) || error.outcome.status !== "failed") throw error;
      throw failed(`The ${name} compiler died while it read this source. ${error.message}`);
    } finally {
      this.question = undefined;
    }
  }

  async close(): Promise<void> {
    this.ending.abort(new Error("The compiler has been closed."));
    await this.started.catch(() => {});
    await this.guest?.close();
  }
}
