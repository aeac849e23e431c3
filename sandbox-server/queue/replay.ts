import { setImmediate as letOthersRun } from "node:timers/promises";
import type { RunEvent } from "../../src/core/events";
import { emptyResult, initialRunState, reduceRun } from "../../src/core/reducer";
import type { Result } from "../../src/core/result";

const ANSWERS = new Set<RunEvent["type"]>(["launch-ended", "case-ended", "returned"]);
/** A long run takes a second or so to replay, and the server must go on meanwhile. */
const EVENTS_AT_ONCE = 100;

/** Rebuilds a run's result from its log, for those who leave it early. It reads each event once, however many leave. */
export class Replay {
  private state = initialRunState;
  private answer = Promise.resolve(emptyResult);
  private count = 0;

  /** The result as it stood at the last answer among `events`, which may only have grown since the last call. */
  lastAnswer(events: Buffer[]): Promise<Result> {
    const news = events.slice(this.count);
    this.count = events.length;
    return (this.answer = this.answer.then((earlier) => this.read(news, earlier)));
  }

  private async read(events: Buffer[], earlier: Result): Promise<Result> {
    let answer = earlier;
    for (const [index, json] of events.entries()) {
      const event = JSON.parse(json.toString()) as RunEvent;
      this.state = reduceRun(this.state, event);
      if (ANSWERS.has(event.type)) answer = this.state.result;
      if ((index + 1) % EVENTS_AT_ONCE === 0) await letOthersRun();
    }
    return answer;
  }
}
