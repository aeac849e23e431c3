import type { RunEvent } from "../../../src/core/events";
import type { QueueSettings } from "../settings";
import { emptyBoard, laneOf, type Board, type Effect, type Records, type Run, type Timer } from "./state";

/**
 * One change to the queue, at one moment. The rules in this folder do no input or output: they edit its records and
 * list its effects, so the embedded queue and the one on Valkey follow the very same rules.
 */
export class Change {
  readonly effects: Effect[] = [];
  readonly board: Board;
  /** The runs that have moved, each with the priority that it had before this change. */
  private readonly moved = new Map<Run, number | undefined>();

  /** `now` is on the queue's own clock, which stands still during an outage. */
  constructor(
    readonly records: Records,
    readonly now: number,
    readonly settings: QueueSettings,
  ) {
    this.board = records.get("board:") ?? emptyBoard();
    records.set("board:", this.board);
  }

  run(id: string | undefined): Run | undefined {
    return id === undefined ? undefined : this.records.get(`run:${id}`);
  }

  named(name: string): Run | undefined {
    return this.run(this.records.get(`name:${name}`));
  }

  tell(run: Run, event: RunEvent): void {
    this.effects.push({ type: "append", run: run.id, event });
  }

  setTimer(timer: Timer, afterMs: number): void {
    this.effects.push({ type: "timer", timer, at: this.now + afterMs });
  }

  clearTimer(timer: Timer): void {
    this.effects.push({ type: "timer", timer });
  }

  setPriority(run: Run, priority: number | undefined): void {
    if (!this.moved.has(run)) this.moved.set(run, run.priority);
    run.priority = priority;
  }

  /** Lists each run's moves as one effect. A run that starts at once has none. */
  listMoves(): void {
    for (const [{ id, needs, priority }, before] of this.moved)
      if (priority !== before)
        this.effects.push({ type: "order", run: id, lane: laneOf(needs), priority, isNew: !before });
  }
}
