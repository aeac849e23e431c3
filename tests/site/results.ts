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
