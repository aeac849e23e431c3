import { describe, expect, test } from "vitest";
import { assignColours, colourKeyOf } from "../../src/charts/looks";
import { DOT_BUDGET } from "../../src/charts/samples";
import { around, caseOf } from "./cases";
import { drawn, panels, textsOf } from "./render";

describe("rows", () => {
  test("show every sample, the mean and its interval", async () => {
    const item = caseOf("sum", [1200, 1300, 1250, 1250]);
    const { data, panel, svg } = drawn([item]);
    expect(data.dots.map(({ at }) => at)).toEqual(item.samples);
    expect(data.intervals).toMatchObject([{ low: expect.closeTo(1185, 0), high: expect.closeTo(1315, 0) }]);
    expect(panel).toMatchObject({ better: "lower", glyphs: ["sample", "interval"] });
    expect(textsOf(await svg())).toEqual(expect.arrayContaining(["sum", "1.25 ± 0.06 µs/op", "0", "1 µs"]));
  });

  test("give a stored or imported case, and the ghost, the same 95% interval", () => {
    const live = caseOf("sum", [1200, 1300, 1250, 1250], { schedule: undefined });
    const stored = { ...live, low: undefined, high: undefined };
    const { data } = drawn([stored], { previous: [stored] });
    expect(data.intervals).toMatchObject([{ low: live.low, high: live.high }]);
    expect(data.rows[0].tooltip).toMatchObject({
      "95% confidence interval": "1.19 µs/op to 1.31 µs/op",
      Before: "1.25 ± 0.06 µs/op",
    });
    const scoreOnly = caseOf("sum", [], { mean: 100, error: 32.9 });
    expect(drawn([scoreOnly]).data.rows[0].summary).toBe("100 ± 20 ns/op");
  });

  test("write the ends of an interval that is cut at zero", () => {
    expect(drawn([caseOf("a", [1, 2, 30])]).data.rows[0].summary).toBe("11.0 (0 to 51.9) ns/op");
  });

  test("tell apart cases by their threads, and by their class in whichever panel they are", () => {
    const labels = (cases) =>
      panels(cases).flatMap(({ draw }) => draw(580).data.rows.map(({ label }) => label));
    expect(labels([caseOf("a", [5], { threads: 1 }), caseOf("b", [5], { threads: 4 })])).toEqual([
      "a (threads=1)",
      "b (threads=4)",
    ]);
    expect(labels([caseOf("a", [5], { threads: 4 }), caseOf("b", [5], { threads: 4 })])).toEqual(["a", "b"]);
    const inModes = [caseOf("get", [5], { class: "A" }), caseOf("get", [5], { class: "B", mode: "thrpt" })];
    expect(labels(inModes)).toEqual(["A.get", "B.get"]);
  });

  test("give one method of two classes two colours, and each its own ghost", () => {
    const of = (owner, mean, params) => caseOf("get", [mean], { class: owner, params });
    const previous = [of("B", 8, { y: "b", x: "a" }), of("A", 7, { y: "b", x: "a" })];
    const { data } = drawn([of("A", 5, { x: "a", y: "b" }), of("B", 5, { x: "a", y: "b" })], { previous });
    expect(data.previous).toMatchObject([
      { mean: 7, colour: "var(--chart-1)" },
      { mean: 8, colour: "var(--chart-2)" },
    ]);
  });

  test("share a unit, unless they lie too far apart", () => {
    const summaries = (...means) =>
      drawn(means.map((mean) => caseOf("a" + mean, [mean]))).data.rows.map(({ summary }) => summary);
    expect(summaries(888, 3640)).toEqual(["888 ns/op", "3,640 ns/op"]);
    expect(summaries(2, 3_640_000)).toEqual(["2 ns/op", "3.64 ms/op"]);
  });

  test("mark sizes in round kilobytes, as their labels count them", () => {
    const cases = [
      caseOf("a", [5], { allocatedBytes: 32 * 1024 }),
      caseOf("b", [5], { allocatedBytes: 300 }),
    ];
    const axis = (log) => drawn(cases, { view: "allocation", log }).signals;
    expect(axis(false).xLabels).toEqual(["0", "10 KB", "20 KB", "30 KB", "40 KB"]);
    expect(axis(true)).toMatchObject({ xLabels: ["1 KB", "10 KB"], xTicks: [1024, 10_240] });
  });

  test("repeat the axis down a chart of 60, and never overlap", () => {
    const cases = Array.from({ length: 60 }, (_, index) =>
      caseOf("long".repeat(index % 20) + index, around(5)),
    );
    const { rows, rulers } = drawn(cases).data;
    const baselines = new Set(rulers.map(({ baseline }) => baseline));
    expect(baselines.size).toBe(3);
    const spans = [
      ...rows.map(({ baseline, above, bottom }) => [baseline - (above ? 27 : 12), bottom]),
      ...[...baselines].map((baseline) => [baseline - 12, baseline]),
    ].sort(([a], [b]) => a - b);
    spans.slice(1).forEach(([top], index) => expect(top).toBeGreaterThan(spans[index][1]));
  });

  test("keep modes and units apart", () => {
    const shown = panels([
      caseOf("a", around(5)),
      caseOf("a", around(2e8), { mode: "thrpt", unit: "ops/s" }),
      caseOf("pause", [3], { mode: "reported", unit: "ms" }),
      caseOf("size", [3], { mode: "reported", unit: "MB" }),
    ]);
    expect(shown.map(({ title, better }) => [title, better])).toEqual([
      ["Time per operation", "lower"],
      ["Operations per second", "higher"],
      ["Reported, in ms", undefined],
      ["Reported, in MB", undefined],
    ]);
  });

  test("say that a case failed, and give it no mean", () => {
    const { data } = drawn([caseOf("good", around(5)), caseOf("bad", [], { status: "failed" })]);
    expect(data.rows[1].summary).toBe("failed");
    expect(data.means).toHaveLength(1);
  });

  test("show the warm-up before there is a sample", () => {
    const { data, signals } = drawn([caseOf("a", [], { status: "running", warmups: [[9000, 12]] })]);
    expect(data.warmups).toMatchObject([{ shape: "triangle-right" }, { at: 12 }]);
    expect(data.rows[0].summary).toBe("warm-up 12 ns/op");
    expect(signals.xDomain[1]).toBeLessThan(30);
  });

  test("do not stretch the axis for the vast interval of three samples", () => {
    const item = caseOf("a", [10, 14, 12], { status: "running" });
    expect(item.high).toBeGreaterThan(16);
    expect(drawn([item]).signals.xDomain).toEqual([0, 15]);
  });

  test("mark a zero as off a log axis", () => {
    const { data, signals, panel } = drawn([caseOf("empty", [0, 0, 0]), caseOf("work", around(30))], {
      log: true,
    });
    expect(data.dots[0]).toMatchObject({ at: signals.xDomain[0], shape: "triangle-left" });
    expect(panel.glyphs).toContain("off-scale");
  });

  test("put the series of one method together, coloured by series", () => {
    const cases = ["old", "new"].flatMap((series) =>
      ["a", "b"].map((name) => caseOf(name, around(5), { series })),
    );
    expect(drawn(cases).data.rows.map(({ label, colour }) => `${label} ${colour}`)).toEqual([
      "a (old) var(--chart-1)",
      "a (new) var(--chart-2)",
      "b (old) var(--chart-1)",
      "b (new) var(--chart-2)",
    ]);
  });

  test("draw a ghost only for the same case in the same unit", () => {
    const previous = [
      caseOf("a", [7]),
      caseOf("b", [8], { mode: "thrpt", unit: "ops/s" }),
      caseOf("gone", [9]),
    ];
    expect(drawn([caseOf("a", [5]), caseOf("b", [5])], { previous }).data.previous).toMatchObject([
      { mean: 7 },
    ]);
  });

  test("thin out 10,000 samples and keep the outlier", () => {
    const { data } = drawn([caseOf("a", [...around(10, 10_000), 500], { schedule: undefined })]);
    expect(data.dots.length).toBeLessThanOrEqual(DOT_BUDGET);
    expect(data.dots.at(-1).at).toBe(500);
  });

  test("keep the shape of the samples that they thin out", () => {
    const samples = Array.from({ length: 10_000 }, (_, index) => (index % 11 ? 10 : 20 + (index % 79)));
    const { dots } = drawn([caseOf("a", samples)]).data;
    expect(dots.filter(({ at }) => at === 10).length / dots.length).toBeGreaterThan(1 / 2);
  });

  test("chart allocation, and the collectors that ran", () => {
    const cases = [caseOf("a", [5], { allocatedBytes: 24, collections: { young: 0.5, old: 0 } })];
    expect(drawn(cases, { view: "allocation" }).data.rows[0].summary).toBe("24 B");
    expect(panels(cases, { view: "collections" }).map(({ title }) => title)).toEqual([
      "Collections per 1000 operations: young",
    ]);
    expect(panels([caseOf("a", [5])], { view: "allocation" })).toEqual([]);
  });
});

test("a method keeps its colour when another is added before it", () => {
  const before = assignColours([caseOf("a", []), caseOf("b", [])]);
  const after = assignColours([caseOf("new", []), caseOf("b", []), caseOf("a", [])], before);
  expect(["a", "b", "new"].map((name) => after.get(colourKeyOf(caseOf(name, []))))).toEqual([0, 1, 2]);
});
