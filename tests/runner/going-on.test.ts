import { expect, test } from "vitest";
import { initialRunState, reduceRun } from "../../src/core/reducer";
import { verdictsOf } from "../../src/core/verdicts";
import { simulator } from "../core/cases";
import { scriptedSlot, stopAt } from "./scripted-slot";

const alone = { othersWait: () => false };

/** Methods of these times. Each process has a luck of its own, of about 2%. */
function slotWith(times: Record<string, number>, settings = {}) {
  const draw = simulator(4);
  const method =
    (time: number) =>
    (process, { milliseconds }) =>
      process.work(milliseconds, { value: time * (process.luck ??= draw(1, 0.02, 1)[0]) });
  const iterate = Object.fromEntries(Object.entries(times).map(([name, time]) => [name, method(time)]));
  return scriptedSlot({ iterate, ...settings });
}

const processesOf = ({ cases }) => cases.map(({ launches }) => launches.length);

test("a large difference ends after one process, and so does a case without a rival", async () => {
  const { run } = slotWith({ a: 10, b: 20 });
  const { result } = await run("a b", alone);
  expect([processesOf(result), result.unsettled]).toEqual([[1, 1], undefined]);
  expect(processesOf((await run("a", alone)).result)).toEqual([1]);
});

test("a close one goes on, narrows its interval, and ends in time", async () => {
  const { result, events, endedAt, left } = await slotWith({ a: 10, b: 10.4 }).run("a b", alone);
  let state = initialRunState;
  const widths = events.flatMap((event) => {
    state = reduceRun(state, event);
    if (event.type !== "launch-ended" || event.case !== "A.b") return [];
    const [{ ratio }] = verdictsOf(state.result);
    return ratio.high - ratio.low;
  });
  expect(widths.at(-1)).toBeLessThan(widths[0] / 3);
  expect(verdictsOf(result)).toMatchObject([{ outcome: "slower" }]);
  expect(result).toMatchObject({ unsettled: "out-of-time", cases: [{ cutOff: true }, { cutOff: true }] });
  expect(endedAt).toBeLessThan(11_500);
  expect(events.filter(({ type }) => type === "case-ended")).toHaveLength(2);
  expect(left).toEqual([]);
});

test("only the cases whose verdict is open go on", async () => {
  const { result } = await slotWith({ a: 10, b: 11.5, c: 30 }).run("a b c", alone);
  const [a, b, c] = processesOf(result);
  expect([a > 1, b, c, result.unsettled]).toEqual([true, a, 1, undefined]);
});

test("thorough aims finer, even at a large difference", async () => {
  const { result } = await slotWith({ a: 10, b: 20 }).run("a b", { ...alone, preset: "thorough" });
  const [{ ratio }] = verdictsOf(result);
  expect(processesOf(result)[0]).toBeGreaterThan(3);
  expect(ratio.high / ratio.low).toBeLessThan(1.062);
});

test.each([2000, 2100, 2200, 2300, 2400])("Stop at %d ms keeps the answer so far", async (moment) => {
  const { result, left } = await slotWith({ a: 10, b: 10 }).run("a b", { ...alone, signal: stopAt(moment) });
  expect(result).toMatchObject({ status: "cancelled", cases: [{ status: "ok" }, { status: "ok" }] });
  for (const item of result.cases) {
    expect(item.launches).toEqual([70, ...Array(result.cases[0].launches.length - 1).fill(30)]);
    expect([item.warmups.length, item.goesOn]).toEqual([item.launches.length, undefined]);
  }
  expect(verdictsOf(result)).toMatchObject([{ outcome: "indistinguishable" }]);
  expect(left).toEqual([]);
});

test.each([0, 2000, 2100, 2200, 2300])(
  "when others wait from %d ms, it ends at once and says so",
  async (from) => {
    const othersWait = () => performance.now() >= from;
    const { result, endedAt } = await slotWith({ a: 10, b: 10 }).run("a b", { othersWait });
    expect(result).toMatchObject({ status: "ok", unsettled: "others-waited" });
    expect(endedAt).toBeLessThan(Math.max(1200, from + 300));
    for (const { launches } of result.cases) expect(Math.min(...launches)).toBeGreaterThanOrEqual(30);
  },
);

test("a run that waits for the same cores counts as another, except for a patient one", async () => {
  const { run, begin } = slotWith({ a: 10, b: 10 });
  for (const patient of [false, true]) {
    const first = begin("a b", { ...alone, patient });
    await run("a");
    expect((await first).result.unsettled === "others-waited").toBe(!patient);
  }
});

test("a case that fails in a later process has failed", async () => {
  let processes = 0;
  const b = (process, { milliseconds, index }) => {
    if (index === 0 && ++processes === 3) process.say({ type: "failure", message: "unlucky" });
    else process.work(milliseconds);
  };
  const { result } = await scriptedSlot({ iterate: { b } }).run("a b", alone);
  expect(result).toMatchObject({
    status: "failed",
    cases: [{ status: "ok" }, { status: "failed", mean: null }],
  });
});

test("a later process that is still slow warms up for as long as the first", async () => {
  const a = (process, { milliseconds }) => {
    process.age = (process.age ?? 0) + milliseconds;
    process.work(milliseconds, { value: process.age > 150 ? 10 : 30 });
  };
  const { result } = await scriptedSlot({ iterate: { a } }).run("a b", alone);
  expect(processesOf(result)[0]).toBeGreaterThan(2);
  expect(result.cases[0].mean).toBeCloseTo(10);
});

test("further processes add nothing to the output, or to a counter's total", async () => {
  const a = (process, { milliseconds, index }) => {
    if (index === 0) process.print("x".repeat(200_000));
    process.work(milliseconds, { secondary: [{ name: "hits", unit: "#", value: 1, summed: true }] });
  };
  const { result } = await scriptedSlot({ iterate: { a } }).run("a b", alone);
  expect(processesOf(result)[0]).toBeGreaterThan(5);
  expect([result.status, result.output.length, result.cases[0].secondary[0].mean]).toEqual([
    "ok",
    200_000,
    70,
  ]);
});

test("a process without quiet samples does not help to settle a difference that luck could make", async () => {
  let processes = 0;
  const b = (process, { milliseconds }) => {
    const probe = [2, 3, 4].includes((process.number ??= ++processes)) ? 40_000 : 20_000;
    process.work(milliseconds, { value: 15, core: { before: probe, after: probe, waited: 0 } });
  };
  const { result } = await scriptedSlot({ iterate: { b } }).run("a b", alone);
  expect(result.unsettled).toBe("out-of-time");
});
