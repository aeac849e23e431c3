import { randomUUID } from "node:crypto";
import type { Result } from "../../src/core/result";
import { correctChoices } from "../../src/core/rooms/answer";
import { isAnswered } from "../../src/core/runs";
import type { Question, Reveal, Vote } from "../../src/core/rooms/room";
import { Refusal } from "../admission/refusal";
import { KILL_SECONDS } from "../limits";
import { log } from "../log";
import type { Caller } from "../queue/scheduler/state";
import type { RunQueue } from "../queue/run-queue";
import { never, within } from "../within";

const MAX_VOTERS = 2000;

/** One asking of a question: its guesses, and its reveal. */
export class Round {
  readonly id = randomUUID();
  reveal?: Reveal;
  /** The last reveal with a result. It comes back if a later run is stopped before it has an answer. */
  private settled?: Reveal;
  private readonly votes = new Map<string, number>();
  /** For the latest run that was asked for. It aborts when that run ends, in whatever way. */
  private running?: AbortController;

  constructor(
    readonly question: Question,
    private readonly onReveal: () => void,
  ) {}

  get counts(): number[] {
    const counts = this.question.choices.map(() => 0);
    for (const choice of this.votes.values()) counts[choice] = (counts[choice] ?? 0) + 1;
    return counts;
  }

  vote({ voter, choice }: Vote): void {
    if (this.reveal) throw new Refusal(409, "The answer has been revealed, so guessing is over.");
    if (choice >= this.question.choices.length) throw new Refusal(400, "The question has no such choice.");
    if (this.votes.size >= MAX_VOTERS && !this.votes.has(voter))
      throw new Refusal(409, `A question takes ${MAX_VOTERS} guesses, and this one has them.`);
    this.votes.set(voter, choice);
  }

  showRecording(): void {
    const { recording: result } = this.question;
    if (!result) throw new Refusal(409, "This question has no recording. Run it instead.");
    this.stop();
    this.show({ by: "recording", result, correct: correctChoices(this.question, result) });
  }

  /** Resolves once the run is in the queue. A second press while it runs starts nothing. */
  async run(queue: RunQueue, host: Caller, roomId: string): Promise<void> {
    if (this.running && !this.running.signal.aborted) return;
    const running = (this.running = new AbortController());
    try {
      const run = await queue.submitNext(this.question.request, host, roomId);
      void this.follow(queue, run, running.signal).finally(() => running.abort());
    } catch (error) {
      running.abort();
      throw error;
    }
  }

  /** Ends a run that is under way. The round keeps its answer so far, or else the last result, or goes back to guessing. */
  stop(): void {
    this.running?.abort();
    this.reveal = this.settled;
  }

  /** Keeps the run from lapsing, and then its result, for a latecomer who comes after the queue has forgotten it. */
  private async follow(
    queue: RunQueue,
    run: { id: string; watchId: string },
    stop: AbortSignal,
  ): Promise<void> {
    const earlier = this.settled;
    try {
      stop.throwIfAborted();
      this.show({ by: "run", watchId: run.watchId });
      const result = await resultAtEnd(queue, run.id, stop);
      stop.throwIfAborted();
      this.showRun(result);
    } catch (error) {
      if (!stop.aborted) {
        log.error({ err: error }, "the run of a room failed");
        this.show(this.settled);
      }
      const result = await stopRun(queue, run.id);
      const isLatest = this.running?.signal === stop && this.settled === earlier;
      if (result && isAnswered(result) && isLatest) this.showRun(result);
    }
  }

  private showRun(result: Result): void {
    this.show({ by: "run", result, correct: correctChoices(this.question, result) });
  }

  private show(reveal: Reveal | undefined): void {
    this.reveal = reveal;
    if (reveal?.result) this.settled = reveal;
    this.onReveal();
  }
}

async function resultAtEnd(queue: RunQueue, id: string, signal: AbortSignal): Promise<Result> {
  const watch = await queue.watch(id, 0, signal);
  const events = watch?.events[Symbol.asyncIterator]();
  while (events && !(await events.next()).done);
  const result = await queue.resultOf(id);
  if (typeof result !== "object") throw new Error("The queue has lost the run of a room.");
  return result;
}

/** Gives the result, with the answer that the run had by then. */
async function stopRun(queue: RunQueue, id: string): Promise<Result | undefined> {
  try {
    await queue.detach(id);
    return await within("a run to stop", KILL_SECONDS, never(), (signal) => resultAtEnd(queue, id, signal));
  } catch (err) {
    log.error({ err }, "the run of a room did not stop");
    return undefined;
  }
}
