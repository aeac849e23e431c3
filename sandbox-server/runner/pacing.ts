import { median } from "simple-statistics";
import type { Schedule } from "../../src/core/result";
import { meanAndError } from "../../src/core/statistics/interval";

/** The first iteration is short so that the reader soon sees a point. */
const FIRST_WARMUP_MILLISECONDS = 25;
/** Warm-up goes on while the latest iterations beat the earlier ones by this factor. */
const STILL_IMPROVING = 1.08;
/** BenchmarkDotNet's rule for an open count: stop when the error is within this share of the mean. */
const PRECISE_ENOUGH = 0.02;
/** How far a slow method may stretch a preset's schedule before we cut iterations. */
const STRETCH = 3;
const FEWEST_SAMPLES = 3;
/** One slow call may be a cold start; it takes a second to tell. */
const FEWEST_WARMUPS = 2;

export interface Timing {
  /** Lower is faster, whatever the mode. */
  cost: number;
  settled: boolean;
  milliseconds: number;
}

/** Decides, for one process, how many iterations are still to come. */
export class Pacing {
  private readonly warmups: Timing[] = [];
  private readonly samples: Timing[] = [];

  /** With `adjustable`, the schedule is a preset's and may be cut short for a slow method. */
  constructor(
    private readonly schedule: Schedule,
    private readonly adjustable: boolean,
  ) {}

  add(stage: "warmup" | "measure", reading: Timing): void {
    (stage === "warmup" ? this.warmups : this.samples).push(reading);
  }

  count(stage: "warmup" | "measure"): number {
    return (stage === "warmup" ? this.warmups : this.samples).length;
  }

  milliseconds(stage: "warmup" | "measure"): number {
    const { milliseconds } = this.schedule[stage];
    const isFirst = this.adjustable && stage === "warmup" && this.warmups.length === 0;
    return isFirst ? Math.min(milliseconds, FIRST_WARMUP_MILLISECONDS) : milliseconds;
  }

  needsWarmup(): boolean {
    const { min, max } = this.counts().warmup;
    const done = this.warmups.length;
    return done < min || (done < max && !this.isWarm());
  }

  /** A harness tears down within its last iteration, so this is decided before that one runs. */
  isLastSample(): boolean {
    const { min, max } = this.counts().measure;
    const next = this.samples.length + 1;
    if (next >= max || next < min) return next >= max;
    const { mean, error } = meanAndError(this.samples.map(({ cost }) => cost));
    return mean !== null && error !== null && error <= Math.abs(mean) * PRECISE_ENOUGH;
  }

  /** The least that this process still needs. */
  remainingMilliseconds(): number {
    const { warmup, measure } = this.counts();
    const left = (stage: "warmup" | "measure", min: number): number =>
      Math.max(0, min - this.count(stage)) *
      Math.max(this.schedule[stage].milliseconds, this.iterationLength());
    return left("warmup", warmup.min) + left("measure", measure.min);
  }

  /** True when a preset's warm-up, cut short or not, ran out while the harness still asked for more. */
  warmupRanOut(): boolean {
    const latest = this.warmups.slice(-3);
    return this.adjustable && latest.length > 0 && latest.every(({ settled }) => !settled);
  }

  /** Set when a slow method got fewer samples than the preset gives. */
  shortening(): { milliseconds: number; samples: number } | undefined {
    const samples = this.counts().measure.max;
    return samples < this.schedule.measure.min
      ? { milliseconds: this.iterationLength(), samples }
      : undefined;
  }

  /** The shorter of the last two warm-ups, since one alone may have paid for loading or compiling. */
  private iterationLength(): number {
    const latest = (this.warmups.length > 0 ? this.warmups : this.samples).slice(-2);
    return latest.length === 0 ? 0 : Math.min(...latest.map(({ milliseconds }) => milliseconds));
  }

  private counts(): Pick<Schedule, "warmup" | "measure"> {
    const { warmup, measure } = this.schedule;
    if (!this.adjustable || this.warmups.length === 0) return { warmup, measure };
    const budget = STRETCH * (warmup.min * warmup.milliseconds + measure.min * measure.milliseconds);
    const affordable = Math.floor(budget / this.iterationLength());
    const samples = Math.min(measure.min, Math.max(FEWEST_SAMPLES, Math.round((affordable * 2) / 3)));
    const warmups = Math.min(warmup.max, Math.max(FEWEST_WARMUPS, affordable - samples));
    return {
      warmup: { ...warmup, min: Math.min(warmup.min, warmups), max: warmups },
      measure: { ...measure, min: samples, max: samples },
    };
  }

  private isWarm(): boolean {
    if (this.warmups.slice(-2).some(({ settled }) => !settled)) return false;
    const costs = this.warmups.slice(-4).map(({ cost }) => cost);
    if (costs.length < 4) return true;
    return Math.min(...costs.slice(0, 2)) <= median(costs.slice(2)) * STILL_IMPROVING;
  }
}
