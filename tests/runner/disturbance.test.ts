import { expect, test } from "vitest";
import { chooseSamples } from "../../sandbox-server/runner/disturbance";
import { warningsOf } from "../../src/core/coach";
import { ladders } from "../../src/core/schedules";
import { verdictsOf } from "../../src/core/verdicts";
import { scriptedSlot } from "./scripted-slot";

const FLOOR = 20_000;
const coreAt = (speed: number, waited = 0) => ({
  before: Math.round(FLOOR * speed),
  after: Math.round(FLOOR * speed),
  waited,
});

/** A method of 10 ns that takes `whenBusy` ns while the machine, by the clock, is at its second speed. */
const on =
  (isBusy: (now: number) => boolean, whenBusy: number) =>
  (process, { milliseconds }) => {
    const busy = isBusy(performance.now());
    const value = busy ? whenBusy : 10;
    process.work(milliseconds, {
      value,
      operations: (milliseconds * 1e6) / value,
      core: coreAt(busy ? 1.6 : 1),
    });
  };

test("the time is that of an undisturbed core, and the coach does not blame the method", async () => {
  const isBusy = (now) => now % 100 < 60;
  const { result, samples } = await scriptedSlot({ iterate: { a: on(isBusy, 20), b: on(isBusy, 11) } }).run(
    "a b",
  );
  const [a] = result.cases;
  expect(result.cases).toMatchObject(Array(2).fill({ mean: expect.closeTo(10), probe: FLOOR }));
  expect(a.disturbed).toEqual(a.samples.flatMap((value, index) => (value === 20 ? index : [])));
  expect(samples.filter((sample) => sample.case === a.id && sample.disturbed)).toHaveLength(
    a.disturbed.length,
  );
  expect(warningsOf(result)).toEqual([]);
});

test("a slow sample counts when the probe saw nothing, and a fast one does not when it did", async () => {
  const a = (process, { milliseconds, index }) =>
    process.work(milliseconds, { value: [10, 14, 5][index % 3], core: coreAt(index % 3 === 2 ? 1.6 : 1) });
  const { result } = await scriptedSlot({ iterate: { a } }).run("a");
  expect(result.cases[0].mean).toBeCloseTo(12, 0);
});

test("a run waits for a quiet spell", async () => {
  const a = on((now) => now > 100 && now < 1600, 20);
  const { result, endedAt } = await scriptedSlot({ iterate: { a, b: a }, probe: FLOOR }).run("a b");
  expect(result.cases[0]).toMatchObject({ mean: expect.closeTo(10) });
  expect(result.cases[0].slowdown).toBeUndefined();
  expect(endedAt).toBeLessThan(1800);
});

test("but not for long: then its intervals hold the undisturbed times, and the machine is named", async () => {
  const always = () => true;
  const iterate = { a: on(always, 15), b: on(always, 10.5) };
  const { result, endedAt } = await scriptedSlot({ iterate, probe: FLOOR }).run("a b");
  expect(endedAt).toBeLessThan(4000);
  for (const { low, high } of result.cases) expect([low < 10, high > 10]).toEqual([true, true]);
  expect(verdictsOf(result)).toMatchObject([{ outcome: "indistinguishable" }]);
  expect(warningsOf(result)).toMatchObject([
    { kind: "busy", text: expect.stringContaining("1.60 times slower") },
  ]);
});

test("what a reader's process says of its probe does not reach the next run", async () => {
  const liar = (process, { milliseconds }) => process.work(milliseconds, { core: coreAt(0.01) });
  const { run } = scriptedSlot({ iterate: { a: liar, b: on(() => false, 10) }, probe: FLOOR });
  await run("a a");
  expect((await run("b")).result.cases[0]).toMatchObject({ disturbed: [], probe: FLOOR });
});

test("a benchmark's own threads are no disturbance", async () => {
  const info = { class: "A", name: "a", mode: "avgt", params: {}, runtime: "jdk-25", threads: 4 } as const;
  const { run } = scriptedSlot({ iterate: { a: on(() => true, 20) }, probe: FLOOR, traits: { info } });
  const { result } = await run("a a");
  expect(result.cases.map(({ disturbed, slowdown }) => disturbed ?? slowdown)).toEqual([
    undefined,
    undefined,
  ]);
  expect(warningsOf(result)).toEqual([]);
});

const chosenFrom = (measure, otherLoad) =>
  chooseSamples({
    schedule: ladders.quick[0],
    adjustable: true,
    rivalry: "",
    launches: [{ warmup: [], measure: measure.map((timing) => ({ operations: 140, ...timing })), otherLoad }],
    probeFloor: () => FLOOR,
  });

test("a wait for the core disturbs a sample, unless on an idle machine it is the method's own", () => {
  const waiting = { nanoseconds: 7e6, core: coreAt(1, 4e6) };
  const once = (rest) =>
    Array.from({ length: 40 }, (_, index) =>
      index === 7 ? { ...waiting, ...rest } : { nanoseconds: 4e6, core: coreAt(1) },
    );
  const leftOut = (measure) => [1, 0].map((load) => chosenFrom(measure, load).disturbed);
  expect(leftOut(once({}))).toEqual([[7], [7]]);
  expect(leftOut(once({ hasCollected: true }))).toEqual([[7], []]);
  expect([1, 0].map((load) => chosenFrom(Array(40).fill(waiting), load).slowdown)).toEqual([2.33, undefined]);
});

test("a method's long pauses are not lost although a disturbance meets each of them", () => {
  const measure = Array.from({ length: 100 }, (_, index) =>
    index % 10 === 9
      ? { nanoseconds: 150e6, core: { before: FLOOR, after: FLOOR * 1.6, waited: 50e6 } }
      : { nanoseconds: 3e6, core: coreAt(1) },
  );
  expect(chosenFrom(measure, 1)).toMatchObject({ disturbed: [], slowdown: 1.39 });
});

test("a turn that a disturbance has made longer is not taken for a pause of the method", () => {
  const measure = Array(70).fill({ nanoseconds: 3e6, core: coreAt(1) });
  measure[1] = { nanoseconds: 68e6, operations: 300, core: coreAt(1, 61e6) };
  expect(chosenFrom(measure, 1)).toEqual({ disturbed: [1], probe: FLOOR });
});

test("a probe at its ends does not judge a sample of a second", () => {
  const measure = [1, 1.6, 1].map((speed) => ({ nanoseconds: 1e9, core: coreAt(speed) }));
  expect(chosenFrom(measure, 0)).toEqual({ disturbed: [] });
});
