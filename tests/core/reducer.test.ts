import fc from "fast-check";
import { expect, test } from "vitest";
import type { RunEvent } from "../../src/core/events";
import { endResult, initialRunState, reduceRun } from "../../src/core/reducer";

const announce: RunEvent = {
  type: "cases",
  cases: ["a", "b"].map((id) => ({ id, class: "C", name: id, mode: "avgt", params: {}, unit: "ns/op" })),
};
const sample = (id: string, launch: number, stage: "warmup" | "measure", value: number): RunEvent => ({
  type: "sample",
  case: id,
  launch,
  stage,
  index: 0,
  value,
  operations: 1,
  nanoseconds: 1,
});
const resultOf = (events: RunEvent[]) => [announce, ...events].reduce(reduceRun, initialRunState).result;

test("samples and warm-ups land with their case and launch", () => {
  const values = fc.array(fc.integer({ min: 1, max: 1000 }), { minLength: 1, maxLength: 5 });
  fc.assert(
    fc.property(fc.array(fc.tuple(values, values), { minLength: 1, maxLength: 4 }), (launches) => {
      const [a, b] = resultOf(
        launches.flatMap(([warmups, samples], launch) => [
          ...warmups.map((value) => sample("a", launch, "warmup", value)),
          ...samples.map((value) => sample("a", launch, "measure", value)),
        ]),
      ).cases;
      const samples = launches.flatMap(([, measured]) => measured);
      expect(a).toMatchObject({
        samples,
        warmups: launches.map(([warmups]) => warmups),
        launches: launches.map(([, measured]) => measured.length),
      });
      expect(a?.mean).toBeCloseTo(samples.reduce((sum, value) => sum + value) / samples.length);
      expect(b?.samples).toEqual([]);
    }),
    { seed: 4 },
  );
});

test("a run that is cut short keeps the cases that finished, and gives the others no mean", () => {
  const partial = resultOf([
    sample("a", 0, "measure", 1),
    sample("b", 0, "measure", 2),
    { type: "case-ended", case: "a", outcome: { status: "ok" } },
  ]);
  expect(endResult(partial, { status: "limit", limit: "time" }).cases).toMatchObject([
    { status: "ok", mean: 1 },
    { status: "limit", mean: null, samples: [2] },
  ]);
});

test("the mean of many samples is near while they arrive, and exact once the case ends", () => {
  const samples = Array.from({ length: 1001 }, (_, index) => sample("a", 0, "measure", index));
  expect(Math.abs(resultOf(samples).cases[0].mean - 500)).toBeLessThan(15);
  const ended = resultOf([...samples, { type: "case-ended", case: "a", outcome: { status: "ok" } }]);
  expect(ended.cases[0].mean).toBe(500);
});
