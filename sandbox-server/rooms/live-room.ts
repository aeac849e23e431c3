import { isDeepStrictEqual } from "node:util";
import { MAX_QUESTIONS, type Question, type SavedRoom, type Vote } from "../../src/core/rooms/room";
import { Refusal } from "../admission/refusal";
import type { LoggedEvent } from "../queue/run-logs";
import { LatestEvents } from "./latest-events";
import { Round } from "./round";

/** Three hundred guesses within a second must not become ninety thousand messages. */
const TALLY_EVERY_MS = 150;

/** A room in use. Its questions and its place are saved; guesses and reveals are in memory only. */
export class LiveRoom {
  screens = 0;
  private readonly events = new LatestEvents();
  private readonly rounds = new Map<Question, Round>();
  private tallyTimer?: NodeJS.Timeout;

  constructor(
    public saved: SavedRoom,
    private readonly save: (room: SavedRoom) => void,
  ) {
    this.postAll();
  }

  /** The current question's round. Going back to a question finds it as it was left. */
  get round(): Round | undefined {
    const question = this.saved.questions[this.saved.current];
    if (question && !this.rounds.has(question))
      this.rounds.set(question, new Round(question, () => this.postAll()));
    return question && this.rounds.get(question);
  }

  watch(signal: AbortSignal): AsyncIterable<LoggedEvent> {
    const count = (change: number) => {
      this.screens += change;
      this.postTallySoon();
    };
    if (!signal.aborted) count(1);
    signal.addEventListener("abort", () => count(-1), { once: true });
    return this.events.read(signal);
  }

  vote(vote: Vote): void {
    const { round } = this;
    if (round?.id !== vote.round) throw new Refusal(409, "The room has moved on from that question.");
    round.vote(vote);
    this.postTallySoon();
  }

  add(question: Question): void {
    const { questions } = this.saved;
    if (questions.length >= MAX_QUESTIONS)
      throw new Refusal(409, `A room holds ${MAX_QUESTIONS} questions. Open another.`);
    this.change({ questions: [...questions, question] });
  }

  go(to: number): void {
    if (to >= this.saved.questions.length) throw new Refusal(400, "The room has no such question.");
    this.change({ current: to });
  }

  removeCurrent(): void {
    const { questions, current } = this.saved;
    const left = questions.filter((_, index) => index !== current);
    this.change({ questions: left, current: Math.max(0, Math.min(current, left.length - 1)) });
  }

  reset(): void {
    const { round } = this;
    round?.stop();
    if (round) this.rounds.delete(round.question);
    this.postAll();
  }

  close(): void {
    this.round?.stop();
    this.events.post({ type: "closed" });
  }

  /** Takes up what another web process has saved. A question that has not moved keeps its round. */
  adopt(stored: SavedRoom): void {
    const questions = stored.questions.map((question, index) => {
      const known = this.saved.questions[index];
      return known && isDeepStrictEqual(known, question) ? known : question;
    });
    this.become({ ...stored, questions });
  }

  /** Saves first: if that fails, the room stays as it was. */
  private change(changes: Partial<SavedRoom>): void {
    const next = { ...this.saved, ...changes };
    this.save(next);
    this.become(next);
  }

  private become(next: SavedRoom): void {
    const before = this.round;
    this.saved = next;
    if (before !== this.round) before?.stop();
    for (const question of this.rounds.keys())
      if (!next.questions.includes(question)) this.rounds.delete(question);
    this.postAll();
  }

  private postAll(): void {
    const { id: round = "", question, reveal } = this.round ?? {};
    const { meanings, answer, recording, ...asked } = question ?? ({} as Question);
    this.events.post({ type: "question", round, question: question && asked });
    this.events.post({ type: "reveal", round, reveal });
    this.postTally();
  }

  private postTally(): void {
    const { id: round = "", counts = [] } = this.round ?? {};
    const { current, questions } = this.saved;
    this.events.post({
      type: "tally",
      round,
      counts,
      screens: this.screens,
      current,
      questions: questions.length,
    });
  }

  private postTallySoon(): void {
    this.tallyTimer ??= setTimeout(() => {
      this.tallyTimer = undefined;
      this.postTally();
    }, TALLY_EVERY_MS).unref();
  }
}
