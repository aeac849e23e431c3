import { sort } from "d3-array";
import { CompilerProcess, type CompilerSettings } from "./compiler-process";
import type { GuestParts } from "./guest";

/** A question is slow after a share of what a new process costs, which grows with the machine's load. */
const SLOW = { share: 0.25, milliseconds: 250 };
const LONGEST_START_MILLISECONDS = 10_000;

/** The processes of one compiler: one, and a second while a slow question holds up the first. */
export class CompilerPool {
  all: CompilerProcess[] = [];
  private shortestStart = LONGEST_START_MILLISECONDS;
  private readonly ending = new Set<Promise<unknown>>();

  constructor(
    private readonly settings: CompilerSettings,
    private readonly parts: GuestParts,
  ) {}

  /** What a new process costs, up to its first answer. */
  get startMilliseconds(): number {
    const starts = this.all.map(({ firstAnswerAt }) => firstAnswerAt ?? Infinity);
    return (this.shortestStart = Math.min(this.shortestStart, ...starts));
  }

  /** The warmest first. */
  get free(): CompilerProcess[] {
    return sort(
      this.all.filter(({ isFree }) => isFree),
      ({ answers }) => -answers,
    );
  }

  /** Those that have a slow question, the longest at work first. */
  get heldUp(): CompilerProcess[] {
    const slow = Math.max(SLOW.milliseconds, this.startMilliseconds * SLOW.share);
    const held = this.all.filter(
      ({ question, busyMilliseconds }) => question?.isSlow || busyMilliseconds >= slow,
    );
    return sort(held, ({ busyMilliseconds }) => -busyMilliseconds);
  }

  start(): CompilerProcess {
    const process = new CompilerProcess(this.settings, this.parts);
    this.all = [...this.all, process];
    return process;
  }

  end(process: CompilerProcess): void {
    this.all = this.all.filter((other) => other !== process);
    const ended = process
      .close()
      .catch(({ message }: Error) => this.parts.cpu.notice(message))
      .finally(() => this.ending.delete(ended));
    this.ending.add(ended);
  }

  async close(): Promise<void> {
    for (const process of this.all) this.end(process);
    await Promise.all(this.ending);
  }
}
