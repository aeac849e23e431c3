const TICK_MILLISECONDS = 250;
/** Between two ticks, so much time passes only for a process that was suspended. */
const LONGEST_STEP_MILLISECONDS = 750;

interface Alarm {
  at: number;
  ring(): void;
}

/** Time that can be paused. While an alarm is set, it also leaves out the time in which this process is suspended. */
export class Stopwatch {
  private total = 0;
  private readAt = performance.now();
  private isRunning = true;
  private timer?: NodeJS.Timeout;
  private readonly alarms = new Set<Alarm>();

  read(): number {
    const now = performance.now();
    const step = now - this.readAt;
    this.readAt = now;
    if (this.isRunning && (step <= LONGEST_STEP_MILLISECONDS || !this.timer)) this.total += step;
    return this.total;
  }

  setRunning(isRunning: boolean): void {
    this.read();
    this.isRunning = isRunning;
    this.schedule();
  }

  /** Sets an alarm, and gives the function that cancels it. */
  after(milliseconds: number, ring: () => void): () => void {
    const alarm = { at: this.read() + milliseconds, ring };
    this.alarms.add(alarm);
    this.schedule();
    return () => {
      if (this.alarms.delete(alarm)) this.schedule();
    };
  }

  private schedule(): void {
    const left = Math.min(...[...this.alarms].map(({ at }) => at)) - this.read();
    clearTimeout(this.timer);
    const delay = Math.ceil(Math.max(0, Math.min(left, TICK_MILLISECONDS)));
    this.timer = this.isRunning && this.alarms.size > 0 ? setTimeout(() => this.tick(), delay) : undefined;
  }

  private tick(): void {
    const now = this.read();
    for (const alarm of [...this.alarms]) if (alarm.at <= now && this.alarms.delete(alarm)) alarm.ring();
    this.schedule();
  }
}
