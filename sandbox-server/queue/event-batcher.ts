import type { RunEvent } from "../../src/core/events";

/** Short enough that a chart still moves smoothly. */
const BATCH_MS = 25;

/**
 * A run makes hundreds of samples a second, and passing each on by itself would take CPU from the measurement.
 * So a sample that closely follows another waits for company. Nothing else waits, and the order is kept.
 */
export class EventBatcher {
  private readonly held: RunEvent[] = [];
  private timer?: NodeJS.Timeout;

  constructor(private readonly send: (events: RunEvent[]) => void) {}

  add(event: RunEvent): void {
    this.held.push(event);
    if (event.type !== "sample") this.flush();
    else if (!this.timer) this.flushAndRest();
  }

  end(): void {
    clearTimeout(this.timer);
    this.flush();
  }

  private flushAndRest(): void {
    this.timer = this.held.length > 0 ? setTimeout(() => this.flushAndRest(), BATCH_MS) : undefined;
    this.flush();
  }

  private flush(): void {
    if (this.held.length > 0) this.send(this.held.splice(0));
  }
}
