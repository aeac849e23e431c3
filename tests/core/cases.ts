import type { Case, Result } from "../../src/core/result";
import { ladders } from "../../src/core/schedules";
import { figuresOf } from "../../src/core/statistics/estimate";

const WOBBLE = [1, 1.01, 0.99, 1.02, 0.98, 1, 1.015, 0.985, 1.005, 0.995];

/** Ten samples within 2% of `value`. */
export const around = (value: number) => WOBBLE.map((factor) => value * factor);

export function caseOf(name: string, samples: number[], rest: Partial<Case> = {}): Case {
  return {
    id: name,
    class: "demo.Bench",
    name,
    mode: "avgt",
    unit: rest.mode === "thrpt" ? "ops/s" : "ns/op",
    params: {},
    status: "ok",
    batch: 0,
    schedule: ladders.quick[0],
    samples,
    launches: [samples.length],
    warmups: [[]],
    ...figuresOf({ mode: "avgt", samples, launches: [], ...rest }),
    ...rest,
  };
}

export function resultOf(cases: Case[], rest: Partial<Result> = {}): Result {
  return {
    version: 1,
    status: "ok",
    preset: "quick",
    diagnostics: [],
    notes: [],
    output: "",
    cases,
    ...rest,
  };
}

export const machine = { cpu: "Some CPU", cores: 2, memoryBytes: 2 ** 32, os: "linux", arch: "x64" };

/** Seeded log-normal timings: `spread` 0.05 is about 5%. */
export function simulator(seed: number) {
  const uniform = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const normal = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
  return (centre: number, spread: number, length = 10) =>
    Array.from({ length }, () => centre * Math.exp(spread * normal()));
}
