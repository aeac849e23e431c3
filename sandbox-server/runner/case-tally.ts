import { sum } from "simple-statistics";
import type { CaseOutcome, Secondary } from "../../src/core/result";
import { figuresOf } from "../../src/core/statistics/estimate";
import type { Iteration } from "./guest-messages";

const MAX_NAMES = 64;

interface Counter {
  unit: string;
  summed?: boolean;
  samples: number[];
  /** How long each sample lasted. */
  nanoseconds: number[];
}

interface Counting extends Pick<CaseOutcome, "disturbed"> {
  /** True where a mean is total time over total operations. */
  byTotals: boolean;
  launches: number;
}

/** Gathers what a case's measured iterations report beside their values. */
export class CaseTally {
  private readonly collections = new Map<string, number>();
  private readonly secondaries = new Map<string, Counter>();
  private iterations = 0;
  private operations = 0;
  /** Of each iteration. */
  private readonly bytes: number[] = [];
  /** The operations whose allocation was counted. */
  private watchedOperations = 0;

  /** A counter's total leaves out an `isExtra` process, or it would grow with the closeness of the race. */
  add(iteration: Iteration, isExtra: boolean): void {
    this.iterations++;
    this.operations += iteration.operations;
    if (iteration.bytes !== undefined) {
      this.bytes.push(iteration.bytes);
      this.watchedOperations += iteration.operations;
    }
    for (const [name, count] of Object.entries(iteration.collections ?? {})) {
      if (hasRoom(this.collections, name))
        this.collections.set(name, (this.collections.get(name) ?? 0) + count);
    }
    for (const { name, unit, summed, value } of iteration.secondary ?? []) {
      if (!hasRoom(this.secondaries, name) || (summed && isExtra)) continue;
      const secondary = this.secondaries.get(name) ?? { unit, summed, samples: [], nanoseconds: [] };
      secondary.samples.push(value);
      secondary.nanoseconds.push(iteration.nanoseconds);
      this.secondaries.set(name, secondary);
    }
  }

  outcome(counting: Counting): CaseOutcome {
    const outcome: CaseOutcome = { status: "ok" };
    if (this.watchedOperations > 0)
      outcome.allocatedBytes = hundredths(ownBytes(this.bytes, counting.launches) / this.watchedOperations);
    if (this.collections.size > 0 && this.operations > 0) {
      const perThousand = [...this.collections].map(
        ([name, count]) => [name, (count * 1000) / this.operations] as const,
      );
      outcome.collections = Object.fromEntries(perThousand);
    }
    if (this.secondaries.size > 0) {
      outcome.secondary = [...this.secondaries].map(([name, counter]) =>
        secondaryOf(name, counter, counting, this.iterations),
      );
    }
    return outcome;
  }
}

/** A runtime may allocate a little on the benchmark's thread, once, as when it replaces compiled code. */
function ownBytes(bytes: number[], launches: number): number {
  const isRare = bytes.filter(Boolean).length <= bytes.length / 10;
  return isRare && sum(bytes) < 1024 * launches ? 0 : sum(bytes);
}

function secondaryOf(name: string, counter: Counter, counting: Counting, iterations: number): Secondary {
  const { byTotals, disturbed } = counting;
  const { unit, summed, samples, nanoseconds } = counter;
  if (summed) return { name, unit, mean: sum(samples), error: null, samples };
  const mode = unit === "ops/s" ? "thrpt" : "avgt";
  const operations = samples.map(
    (value, index) => nanoseconds[index]! * (mode === "thrpt" ? value / 1e9 : 1 / value),
  );
  const isWeighted = byTotals && (unit === "ops/s" || unit === "ns/op");
  const sampled = { samples, ...(isWeighted && operations.every(Number.isFinite) && { operations }) };
  const chosen = samples.length === iterations && { disturbed };
  const { mean, error } = figuresOf({ mode, launches: [], ...sampled, ...chosen });
  return { name, unit, mean: mean ?? 0, error, ...sampled };
}

const hasRoom = (names: Map<string, unknown>, name: string): boolean =>
  names.has(name) || names.size < MAX_NAMES;

const hundredths = (value: number): number => Math.round(value * 100) / 100;
