import type { Case, Result } from "../../src/core/result";

/** Made-up results, for logic that does not care where its numbers come from. */
export function caseOf(changes: Partial<Case>): Case {
  return {
    id: JSON.stringify(changes),
    class: "Loops",
    name: "run",
    mode: "avgt",
    params: {},
    unit: "ns/op",
    status: "ok",
    mean: 10,
    error: 1,
    samples: [9, 10, 11],
    launches: [3],
    warmups: [[20]],
    ...changes,
  };
}

/** A case that took about so many nanoseconds. */
export function timedCase(mean: number, changes: Partial<Case> = {}): Case {
  const samples = [0.98, 0.99, 1, 1.01, 1.02].map((share) => share * mean);
  return caseOf({ mean, error: mean / 50, samples, launches: [samples.length], ...changes });
}

export function resultOf(changes: Partial<Result>): Result {
  return {
    version: 1,
    status: "ok",
    language: "java",
    source: "",
    runtime: "jdk-25",
    preset: "quick",
    knobs: {},
    diagnostics: [],
    notes: [],
    output: "",
    cases: [caseOf({})],
    ...changes,
  };
}

/** Made-up runs of a source that says how long its one method takes. */
export const alone = (cost: number, changes: Partial<Result> = {}): Result =>
  resultOf({ source: `takes ${cost}`, cases: [timedCase(cost)], ...changes });

export const ofOtherClass = (cost: number): Result =>
  alone(cost, { cases: [timedCase(cost, { class: "Other" })] });

export const compared = (cost: number, ...names: string[]): Result =>
  alone(cost, {
    compare: names.map((series) => ({ series, runtime: "jdk-25", knobs: {} })),
    cases: names.map((series) => timedCase(cost, { series })),
  });

export function together(old: number, next: number): Result {
  const result = compared(next, "old", "new");
  result.compare[0].source = `takes ${old}`;
  result.cases[0] = timedCase(old, { series: "old" });
  return result;
}
