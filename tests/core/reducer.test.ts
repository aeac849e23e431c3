import fc from "fast-check";
import { expect, test, vi } from "vitest";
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

test("each state is the same whenever it is read, and in whatever order", () => {
  const anySample = fc
    .tuple(
      fc.constantFrom("a", "b"),
      fc.nat(2),
      fc.constantFrom("warmup", "measure"),
      fc.integer({ min: 1, max: 99 }),
    )
    .map((parts) => sample(...parts));
  const others = fc.constantFrom(
    { type: "phase", phase: "measuring" },
    { type: "launch-ended", case: "a", outcome: { status: "ok" } },
  );
  const events = fc.array(fc.oneof({ arbitrary: anySample, weight: 40 }, others), {
    maxLength: 300,
    size: "max",
  });
  fc.assert(
    fc.property(events, (given) => {
      const statesOf = (read) => {
        let state = initialRunState;
        return [announce, ...given].map((event) => read((state = reduceRun(state, event))));
      };
      const atOnce = statesOf(({ result }) => result);
      const afterwards = statesOf((state) => state).reverse();
      expect(afterwards.map(({ result }) => result).reverse()).toEqual(atOnce);
    }),
    { seed: 5, numRuns: 20 },
  );
});

test("samples that nobody looks at in between are not copied for each of them", () => {
  const start = reduceRun(initialRunState, announce);
  const concat = vi.spyOn(Array.prototype, "concat");
  const events = Array.from({ length: 2000 }, (_, index) => [
    sample("a", 0, "measure", index),
    { type: "phase", phase: "measuring" },
  ]).flat();
  const { samples } = events.reduce(reduceRun, start).result.cases[0];
  const copies = concat.mock.calls.length;
  concat.mockRestore();
  expect(samples).toHaveLength(2000);
  expect(copies).toBeLessThan(10);
});
