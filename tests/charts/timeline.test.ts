import { expect, test } from "vitest";
import { DOT_BUDGET } from "../../src/charts/samples";
import { around, caseOf } from "./cases";
import { drawn, textsOf } from "./render";

const timeline = (cases, log = false) => drawn(cases, { view: "timeline", log });

test("each launch has its warm-up in a band, before its measurements", () => {
  const { data } = timeline([caseOf("a", [1, 2, 3, 4], { launches: [2, 2], warmups: [[5], [6]] })]);
  const inBand = (x) => data.bands.some(({ start, end }) => x > start && x < end);
  const ordered = data.points.toSorted((a, b) => a.x - b.x);
  expect(ordered.map(({ y }) => y)).toEqual([5, 1, 2, 6, 3, 4]);
  expect(ordered.filter(({ x }) => inBand(x)).map(({ y }) => y)).toEqual([5, 6]);
});

test("a huge first warm-up runs off the scale, and the chart says how far", async () => {
  const cases = [caseOf("a", around(10), { warmups: [[40_000, 14, 10]] })];
  const { data, signals, panel, svg } = timeline(cases);
  expect(signals.yDomain[1]).toBeLessThan(30);
  expect(data.points[0]).toMatchObject({ y: signals.yDomain[1], shape: "triangle-up" });
  expect(panel.glyphs).toContain("off-scale");
  expect(textsOf(await svg())).toContain("warm-up, up to 40 µs");
  expect(timeline(cases, true).data.points[0].y).toBe(40_000);
});

test("points stay where they are as more arrive, and the view need not be rebuilt", () => {
  const stage = { min: 8, max: 8, milliseconds: 50 };
  const schedule = { launches: 1, discardedLaunches: 0, warmup: stage, measure: stage };
  const after = (count) => [
    caseOf("a", around(10, count), { status: "running", schedule, warmups: [around(10)] }),
  ];
  const [early, late] = [timeline(after(2)), timeline(after(7))];
  expect(late.data.points.slice(0, 10).map(({ x }) => x)).toEqual(early.data.points.map(({ x }) => x));
  expect(late.structure).toEqual(early.structure);
  expect(drawn(after(7)).structure).toEqual(drawn(after(0)).structure);
});

test("a case that is measured for longer than planned gets room ahead of time", () => {
  const stage = { min: 8, max: 8, milliseconds: 50 };
  const schedule = { launches: 1, discardedLaunches: 0, warmup: stage, measure: stage };
  const places = (count) =>
    timeline([caseOf("a", around(10, count), { status: "running", schedule })]).data.points.map(({ x }) => x);
  expect(places(15).slice(0, 9)).toEqual(places(9));
  expect(Math.max(...places(70))).toBeLessThan(1);
});

test("a line of 10,000 points is thinned out, and keeps its spike", () => {
  const samples = around(10, 10_000).with(6543, 900);
  const { data, panel } = timeline([caseOf("pause", samples, { mode: "reported", unit: "ms" })]);
  expect(data.points.length).toBeLessThanOrEqual(DOT_BUDGET);
  expect(data.points.map(({ y }) => y)).toContain(900);
  expect(panel.points).toBe(10_000);
});
