const SLICE_MS = 10;
const MOST_IN_A_SLICE = 64;

/**
 * Shares the thread with a crowd. Node would serve all the requests that have arrived before it looks for new ones,
 * and it accepts only one connection for each look. Here they go on in order, a slice of time for each turn of the loop.
 */
export class TimeSlices {
  private readonly waiting: (() => void)[] = [];
  private isPlanned = false;

  wait(): Promise<void> {
    return new Promise((resolve) => {
      this.waiting.push(resolve);
      this.plan();
    });
  }

  private plan(): void {
    if (this.isPlanned || this.waiting.length === 0) return;
    this.isPlanned = true;
    let start: number | undefined;
    // Between two immediates, the request that was let go runs until it waits for something.
    const count = Math.min(this.waiting.length, MOST_IN_A_SLICE);
    for (let index = 0; index < count; index++) {
      setImmediate(() => {
        const now = performance.now();
        if (now - (start ??= now) < SLICE_MS) this.waiting.shift()?.();
        if (index < count - 1) return;
        this.isPlanned = false;
        this.plan();
      });
    }
  }
}
