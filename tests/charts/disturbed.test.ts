import { expect, test } from "vitest";
import { DOT_BUDGET } from "../../src/charts/samples";
import { initialRunState, reduceRun } from "../../src/core/reducer";
import type { Case } from "../../src/core/result";
import { stage } from "../../src/core/schedules";
import { goingOn } from "../support/going-on";
import { around, caseOf } from "./cases";
import { drawn, textsOf } from "./render";

const schedule = {
  launches: 1,
  mostLaunches: 60,
  discardedLaunches: 0,
  warmup: stage(5, 9, 50),
  measure: stage(100, 100, 2),
};
const timeline = (cases: Case[], log = false) => drawn(cases, { view: "timeline", log });
const mixed = caseOf("a", [10, 15, 10, 900, 10], { schedule, disturbed: [1, 3], launches: [2, 3] });

/** A third of its samples are disturbed, and one that counts is very long. */
function long(name: string, processes: number): Case {
  const quiet = around(10, processes * 100).with(1234, 480);
  const disturbed = [...quiet.keys()].filter((index) => index % 3 === 0);
  const samples = quiet.map((value, index) => (index % 3 === 0 ? value * 1.6 : value));
  const [launches, warmups] = [Array(processes).fill(100), Array(processes).fill([4000, 20, 10])];
  return caseOf(name, samples, { schedule, disturbed, launches, warmups });
}

test.each([false, true])(
  "the timeline sets disturbed samples apart, and does not follow them far (log: %s)",
  (log) => {
    const { data, signals, panel } = timeline([mixed], log);
    expect(data.points.map(({ y }) => y)).toEqual([10, 10, 10]);
    expect(signals.yDomain[1]).toBeLessThanOrEqual(20);
    const Status = expect.stringContaining("not counted");
    expect(data.disturbed).toMatchObject([
      { y: 15, tooltip: { Status } },
      { shape: "triangle-up", tooltip: { "Iteration 2 of launch 2": "900 ns/op", Status } },
    ]);
    expect(panel).toMatchObject({ disturbed: 2, glyphs: expect.arrayContaining(["disturbed", "off-scale"]) });
  },
);

test("the comparison draws only what counts, and says what it left out", () => {
  const { data, signals } = drawn([mixed]);
  expect(data.dots.map(({ at }) => at)).toEqual([10, 10, 10]);
  expect(signals.xDomain[1]).toBeLessThan(15);
  expect(data.means[0].tooltip).toMatchObject({ Samples: "3", Disturbed: "2 more, not counted" });
});

test("a case whose first samples are all disturbed shows no mean yet", () => {
  const early = [caseOf("a", [30, 31], { status: "running", schedule, disturbed: [0, 1] })];
  expect(drawn(early).data).toMatchObject({ means: [], dots: [], rows: [{ summary: "measuring" }] });
  expect(timeline(early).data.disturbed.map(({ y }) => y)).toEqual([30, 31]);
});

test.each([2, 8])("%i cases of 50 processes are thinned, and keep their long sample", async (count) => {
  const cases = Array.from({ length: count }, (_, index) => long(`m${index}`, 50));
  const { data, svg } = timeline(cases);
  expect(data.points.length + data.disturbed.length).toBeLessThan(DOT_BUDGET * 1.5);
  expect(data.points.filter(({ y }) => y === 480)).toHaveLength(count);
  expect(data.bands).toHaveLength(1);
  expect(textsOf(await svg())).toContain("warm-up of launch 1, up to 4 µs");

  const rows = drawn(cases);
  expect(rows.signals.xDomain[1]).toBeLessThan(20);
  const beyond = rows.data.dots.filter(({ shape }) => shape === "triangle-right");
  expect(beyond.map(({ tooltip }) => Object.values(tooltip)[1])).toEqual(Array(count).fill("480 ns/op"));
});

test("points stay still through a later process, and as a planned process ends", () => {
  const events = goingOn({ times: { Only: 10 } });
  const placesAfter = (count: number) =>
    timeline(events.slice(0, count).reduce(reduceRun, initialRunState).result.cases).data.points.map(
      ({ x }) => x,
    );
  expect(placesAfter(events.length).slice(0, -1)).toEqual(placesAfter(events.length - 1));

  const planned = { schedule: { ...schedule, launches: 3 }, warmups: [[20]] };
  const [running, answered] = (["running", "ok"] as const).map((status) =>
    timeline([caseOf("a", around(10, 100), { ...planned, status })]).data.points.at(-1),
  );
  expect(answered.x).toBe(running.x);
});
