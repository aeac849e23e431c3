import fc from "fast-check";
import { expect, it } from "vitest";
import { figuresOf, intervalOf } from "../../src/core/statistics/estimate";
import { meanAndError, meanInterval } from "../../src/core/statistics/interval";
import { around, caseOf, simulator } from "./cases";

const iterations = fc.array(
  fc.record({ calls: fc.integer({ min: 1, max: 1e6 }), ns: fc.integer({ min: 1 }) }),
  {
    minLength: 3,
  },
);

it("is total time over total calls, as a time and as a throughput", () => {
  fc.assert(
    fc.property(iterations, (all) => {
      const operations = all.map(({ calls }) => calls);
      const time = all.reduce((sum, { ns }) => sum + ns, 0) / operations.reduce((sum, calls) => sum + calls);
      const figures = (mode, samples) => figuresOf({ mode, samples, operations, launches: [] });
      const times = all.map(({ calls, ns }) => ns / calls);
      const { mean, low, high, error } = figures("avgt", times);
      expect(mean / time).toBeCloseTo(1, 9);
      expect(
        (figures(
          "thrpt",
          times.map((one) => 1e9 / one),
        ).mean *
          time) /
          1e9,
      ).toBeCloseTo(1, 9);
      expect([low >= 0, low <= mean, mean <= high]).toEqual([true, true, true]);
      expect(error).toBe(meanAndError(times).error);
    }),
    { seed: 1 },
  );
});

it("has Student's interval where the samples weigh the same, also in a result that stores none", () => {
  const { low, high, ...stored } = caseOf("a", around(100), { schedule: undefined });
  const expected = meanInterval(around(100), 0.95);
  for (const interval of [{ low, high }, intervalOf(stored)])
    expect(interval).toMatchObject({
      low: expect.closeTo(expected.low, 9),
      high: expect.closeTo(expected.high, 9),
    });
});

it("holds the true mean of a method with rare pauses about 95 times in 100", () => {
  const timings = simulator(7);
  // An iteration of 25 ms has a pause of 10 ms one time in five, and so fewer calls of 10 µs.
  const [pause, share] = [1e7, 0.2];
  const truth = 2.5e7 / (2500 - (share * pause) / 1e4);
  const held = Array.from({ length: 1000 }, () => {
    const operations = timings(1, 1, 100).map((draw) => (Math.log(draw) > 0.8416 ? 1500 : 2500));
    const samples = operations.map((calls) => 2.5e7 / calls);
    return figuresOf({ mode: "avgt", samples, operations, launches: [] });
  }).filter(({ low, high }) => low < truth && truth < high);
  expect(held.length).toBeGreaterThan(925);
  expect(held.length).toBeLessThan(975);
});

it("counts each of three processes once", () => {
  const samples = [100, 110, 120].flatMap(around);
  const { low, high } = figuresOf({ mode: "avgt", samples, launches: [10, 10, 10] });
  expect([low, high]).toEqual([expect.closeTo(85.16, 1), expect.closeTo(134.84, 1)]);
});

it("covers other processes of our own, also in a result of the first method", () => {
  const schedule = { launches: 1, discardedLaunches: 0, warmup: {}, measure: {} };
  const { low, high } = intervalOf({
    mode: "avgt",
    samples: [100, 100, 100],
    launches: [3],
    mean: 100,
    schedule,
  });
  expect([low, high]).toEqual([expect.closeTo(94.4, 0), expect.closeTo(105.6, 0)]);
});
