import { median, sum } from "simple-statistics";
import type { CaseOutcome, Secondary } from "../../src/core/result";
import { meanAndError } from "../../src/core/statistics/interval";
import type { Iteration } from "./guest-messages";

const MAX_NAMES = 64;

/** Gathers what a case's measured iterations report beside their values. */
export class CaseTally {
  private readonly overheads: number[] = [];
  private readonly collections = new Map<string, number>();
  private readonly secondaries = new Map<string, { unit: string; summed?: boolean; samples: number[] }>();
  private operations = 0;
  private bytes = 0;
  /** The operations whose allocation was counted. */
  private watchedOperations = 0;
  private otherCpuMilliseconds = 0;
  private watchedMilliseconds = 0;

  add(iteration: Iteration): void {
    this.operations += iteration.operations;
    if (iteration.allocatedBytes !== undefined) {
      this.bytes += iteration.allocatedBytes * iteration.operations;
      this.watchedOperations += iteration.operations;
    }
    if (iteration.overhead !== undefined) this.overheads.push(iteration.overhead);
    for (const [name, count] of Object.entries(iteration.collections ?? {})) {
      if (hasRoom(this.collections, name))
        this.collections.set(name, (this.collections.get(name) ?? 0) + count);
    }
    for (const { name, unit, summed, value } of iteration.secondary ?? []) {
      if (!hasRoom(this.secondaries, name)) continue;
      const secondary = this.secondaries.get(name) ?? { unit, summed, samples: [] };
      secondary.samples.push(value);
      this.secondaries.set(name, secondary);
    }
  }

  addLoad(otherCpuMilliseconds: number, milliseconds: number): void {
    this.otherCpuMilliseconds += otherCpuMilliseconds;
    this.watchedMilliseconds += milliseconds;
  }

  outcome(): CaseOutcome {
    const outcome: CaseOutcome = { status: "ok" };
    if (this.watchedOperations > 0) outcome.allocatedBytes = hundredths(this.bytes / this.watchedOperations);
    if (this.overheads.length > 0) outcome.overhead = median(this.overheads);
    if (this.collections.size > 0 && this.operations >= 1) {
      const perThousand = [...this.collections].map(
        ([name, count]) => [name, (count * 1000) / this.operations] as const,
      );
      outcome.collections = Object.fromEntries(perThousand);
    }
    // The kernel counts in steps of 10 ms, which says nothing about a shorter time.
    if (this.watchedMilliseconds >= 200) {
      outcome.otherLoad = hundredths(Math.max(0, this.otherCpuMilliseconds / this.watchedMilliseconds));
    }
    if (this.secondaries.size > 0) {
      outcome.secondary = [...this.secondaries].map(([name, { unit, summed, samples }]): Secondary => {
        const { mean, error } = summed ? { mean: sum(samples), error: null } : meanAndError(samples);
        return { name, unit, mean: mean ?? 0, error, samples };
      });
    }
    return outcome;
  }
}

const hasRoom = (names: Map<string, unknown>, name: string): boolean =>
  names.has(name) || names.size < MAX_NAMES;

const hundredths = (value: number): number => Math.round(value * 100) / 100;
