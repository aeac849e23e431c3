import { max, median } from "d3-array";
import { within } from "../../sandbox-server/within";
import { messageOf } from "../../sandbox-server/cli/usage";
import { holdsOrMiss, NOTHING, table } from "../trials/markdown";

interface Step {
  tried: number;
  seconds: number[];
}

/** Counts and times what people do, by its name. A failure is noted, and the person goes on. */
export class Steps {
  /** How often each failure happened. */
  readonly failures = new Map<string, number>();
  /** The step that somebody began last. */
  latest = "";
  private readonly steps = new Map<string, Step>();

  constructor(private readonly signal: AbortSignal) {}

  async take<Value>(name: string, task: () => Promise<Value>): Promise<Value | undefined> {
    const step = this.steps.get(name) ?? { tried: 0, seconds: [] };
    this.steps.set(name, step);
    this.latest = name;
    step.tried++;
    const start = performance.now();
    try {
      const value = await within("a step", 600, this.signal, task);
      step.seconds.push((performance.now() - start) / 1000);
      return value;
    } catch (error) {
      const failure = `${name}: ${messageOf(error)}`;
      this.failures.set(failure, (this.failures.get(failure) ?? 0) + 1);
    }
  }

  get table(): string {
    const rows = [...this.steps].map(([name, { tried, seconds }]) => [
      name,
      `${seconds.length} of ${tried}`,
      ...[median(seconds), max(seconds)].map((time) =>
        time === undefined ? NOTHING : `${time.toFixed(2)} s`,
      ),
      holdsOrMiss(seconds.length === tried),
    ]);
    return table(["Step", "Done", "Median", "Slowest", ""], rows);
  }
}
