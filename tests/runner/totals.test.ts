import { expect, test } from "vitest";
import { schedule, stage } from "../../src/core/schedules";
import { tableOf } from "../../src/core/table";
import { verdictsOf } from "../../src/core/verdicts";
import { scriptedSlot } from "./scripted-slot";

const steady = (process) => process.work(25, { value: 1e4, operations: 2500, bytes: 0 });

/** As in JMH, the call that pauses ends its iteration. Each 12,500 calls have one pause as long as all of them. */
const pausing = (process, { index }) =>
  index % 6 === 5 ? process.work(125, { value: 125e6, operations: 1, bytes: 0 }) : steady(process);

test("a method's rare pauses count once, and its rivals are measured for as long", async () => {
  const { result } = await scriptedSlot({ iterate: { a: steady, b: pausing } }).run("a b");
  const [a, b] = result.cases;
  expect(b.mean / a.mean).toBeCloseTo(2, 0.8);
  expect(b.samples.length).toBeGreaterThan(80);
  expect(a.samples.length).toBe(b.samples.length);
  expect(verdictsOf(result)).toMatchObject([{ outcome: "slower", ratio: { value: b.mean / a.mean } }]);
});

test("rare allocations count, and are measured for longer too", async () => {
  const iterate = (process, { index }) =>
    process.work(25, { value: 1e4, operations: 2500, bytes: index % 8 === 0 ? 2e7 : 0 });
  const { result } = await scriptedSlot({ iterate: { a: iterate } }).run("a");
  expect(result.cases[0].allocatedBytes / 1000).toBeCloseTo(1, 1);
  expect(result.cases[0].samples.length).toBeGreaterThan(100);
});

test("one interruption prolongs a run only until it counts for little", async () => {
  const iterate = (process, { index }) =>
    index === 18 ? process.work(125, { value: 5e4, operations: 2500 }) : steady(process);
  const { result } = await scriptedSlot({ iterate: { a: iterate } }).run("a");
  expect(result.cases[0].samples.length).toBeGreaterThan(25);
  expect(result.cases[0].samples.length).toBeLessThan(45);
});

test("measuring for longer never costs a run its time limit", async () => {
  const names = [..."abcdefghijklmnopqrstuvwxyz"];
  const iterate = Object.fromEntries(names.map((name) => [name, pausing]));
  const { result } = await scriptedSlot({ iterate, limits: { quickSeconds: 100 } }).run(names.join(" "));
  expect(result.status).toBe("ok");
});

test("as-written keeps the harness's plain mean, and its count", async () => {
  const written = schedule(1, stage(0, 0, 25), stage(6, 6, 25));
  const { run } = scriptedSlot({ iterate: { a: pausing }, traits: { written } });
  const { result } = await run("a", { preset: "as-written" });
  expect(result.cases[0]).toMatchObject({ mean: expect.closeTo((5e4 + 125e6) / 6), launches: [6] });
});

test.each([
  ["quick", 2000],
  ["as-written", 5000],
])("with several threads, the mean under %s is %d", async (preset, mean) => {
  const score = { value: 5000, pooledValue: 2000 };
  const iterate = (process) =>
    process.work(25, { ...score, secondary: [{ name: "read", unit: "ns/op", ...score }] });
  const written = schedule(1, stage(0, 0, 25), stage(6, 6, 25));
  const { result } = await scriptedSlot({ iterate: { a: iterate }, traits: { written } }).run("a", {
    preset,
  });
  expect(result.cases[0]).toMatchObject({
    mean: expect.closeTo(mean),
    secondary: [{ mean: expect.closeTo(mean) }],
  });
});

test("a slow rival that was measured for longer is not said to have got few samples", async () => {
  const { result } = await scriptedSlot({ iterate: { a: (process) => process.work(110), b: pausing } }).run(
    "a b",
  );
  const said = /got only (\d+)/.exec(result.notes.join())?.[1] ?? result.cases[0].samples.length;
  expect(Number(said)).toBe(result.cases[0].samples.length);
});

test("a runtime's one small allocation is not the method's", async () => {
  const iterate = (process, { index }) =>
    process.work(25, { operations: 250, bytes: index === 12 ? 150 : 0 });
  expect((await scriptedSlot({ iterate: { a: iterate } }).run("a")).result.cases[0].allocatedBytes).toBe(0);
});

test("a counter that follows its method has the method's interval, and a sum is called a total", async () => {
  const iterate = (process, { index }) => {
    const value = index % 5 === 0 ? 5e6 : 1e4;
    const secondary = [
      { name: "each", unit: "ns/op", value },
      { name: "seen", unit: "#", value: 7, summed: true },
    ];
    process.work(25, { value, operations: 25e6 / value, secondary });
  };
  const { result } = await scriptedSlot({ iterate: { a: iterate } }).run("a");
  const [{ figures, secondary }] = tableOf(result.cases, result).groups[0];
  expect(secondary).toMatchObject([{ figures }, { label: "seen (total)" }]);
});
