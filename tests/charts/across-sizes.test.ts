import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { RATIO, valueAxis } from "../../src/charts/axes";
import { figureOf } from "../../src/charts/export/figure";
import { svgOf } from "../../src/charts/export/svg";
import { opensOnLog, viewsOf } from "../../src/charts/views";
import { linkStateSchema } from "../../src/core/links/link";
import type { Case } from "../../src/core/result";
import { verdictsOf } from "../../src/core/verdicts";
import { around, caseOf, resultOf } from "./cases";
import { drawn, panels, textsOf } from "./render";

/** A case for each time, at the sizes 10, 100 and so on. */
const line = (name: string, times: number[], rest: Partial<Case> = {}, param = "size") =>
  times.map((time, index) =>
    caseOf(name, around(time), { params: { [param]: String(10 ** (index + 1)) }, ...rest }),
  );

const crossing = [...line("loop", [10, 100, 1000]), ...line("stream", [80, 100, 700])];
const ratios = (cases: Case[], options = {}) => drawn(cases, { view: "ratio", log: true, ...options });

describe("the ratio", () => {
  test("is offered for rivals across a sweep", () => {
    expect(viewsOf(crossing)).toContain("ratio");
    expect(opensOnLog("ratio", crossing, { scale: "linear" })).toBe(true);
    expect(viewsOf(line("loop", [10, 100]))).not.toContain("ratio");
    expect(viewsOf([caseOf("a", [1]), caseOf("b", [2])])).not.toContain("ratio");
    const unrelated = [...line("a", [1, 2], { class: "A" }), ...line("b", [1, 2], { class: "B" })];
    expect(viewsOf(unrelated, true)).not.toContain("ratio");
  });

  test("has the figures of the verdicts, around a line at 1", () => {
    const { data, panel } = ratios(crossing);
    const verdicts = verdictsOf(resultOf(crossing));
    const expected = crossing.slice(3).map(({ id }) => verdicts.find(({ subject }) => subject === id)!);
    expect(panel).toMatchObject({ title: "Time relative to loop", legend: [{ label: "stream" }] });
    expect(data.means.map(({ y }) => y)).toEqual(expected.map(({ ratio }) => ratio!.value));
    expect(data.intervals).toMatchObject(expected.map(({ ratio }) => ({ y: ratio!.low, high: ratio!.high })));
    expect(expected[2].text).toContain(data.means[2].tooltip.Verdict);
    expect(data.parity).toEqual([{ y: 1 }]);
  });

  test("is of times, also where the cases count operations a second", () => {
    const rates = [...line("a", [100, 100], { mode: "thrpt" }), ...line("b", [400, 50], { mode: "thrpt" })];
    expect(ratios(rates).data.means).toMatchObject([{ y: expect.closeTo(0.25) }, { y: expect.closeTo(2) }]);
  });

  test("keeps one reference at all sizes: the baseline, or else the most often fastest", () => {
    const [a, b, c] = [line("a", [1, 30, 300]), line("b", [5, 10, 100]), line("c", [9, 20, 200])];
    const { panel, data } = ratios([...a, ...b, ...c]);
    expect(panel.title).toBe("Time relative to b");
    expect(data.means[0].y).toBeCloseTo(0.2);
    const declared = c.map((item) => ({ ...item, baseline: true }));
    expect(ratios([...a, ...b, ...declared]).panel.title).toBe("Time relative to c");
  });

  test("has a panel for each reference", () => {
    const cases = ["old", "new"].flatMap((series) => crossing.map((item) => ({ ...item, series })));
    const shown = panels(cases, { view: "ratio" });
    expect(shown.map(({ title, legend }) => [title, ...legend.map(({ label }) => label)])).toEqual([
      ["Time relative to old", "loop (new)", "stream (new)"],
      ["Time relative to loop", "stream (old)", "stream (new)"],
    ]);
  });

  test.each<Partial<Case>>([
    { files: "synced" },
    { status: "failed", mean: null },
    { status: "running" },
    { approximate: true },
    { samples: [100], launches: [1], low: undefined, high: undefined },
  ])("is not drawn against a case with %j", (change) => {
    const { data } = ratios(crossing.with(1, { ...crossing[1], ...change }));
    expect(data.lines.map(({ y }) => y !== null)).toEqual([true, false, true]);
    expect(data.intervals).toHaveLength(2);
  });

  test("is not drawn for a smoke run", () => {
    expect(panels(crossing, { view: "ratio", run: { preset: "smoke" } })).toEqual([]);
  });

  test("has the previous run's ratio as its ghost", () => {
    const previous = [...line("loop", [10, 100, 1000]), ...line("stream", [20, 200, 2000])];
    expect(ratios(crossing, { previous }).data.previous.map(({ y }) => y.toFixed(2))).toEqual(
      Array(3).fill("2.00"),
    );
  });

  test("has an axis fine enough to read a gap of a third", () => {
    const { signals } = ratios([...line("a", [10, 100]), ...line("b", [13.7, 100])]);
    expect(signals.yLabels).toEqual(expect.arrayContaining(["1×", "1.2×", "1.4×"]));
  });

  test("has a mark at 1 on any axis", () => {
    const anyRatio = fc.double({ min: -8, max: 8, noNaN: true }).map((exponent) => 10 ** exponent);
    const property = fc.property(fc.array(anyRatio, { maxLength: 3 }), (values) => {
      expect(valueAxis(values, RATIO, true, 5).labels).toContain("1×");
    });
    fc.assert(property, { seed: 5 });
  });
});

describe("the time per element", () => {
  test.each(["size", "N", "itemCount", "ARRAY_LENGTH", "numKeys"])("is offered over %s", (param) => {
    expect(viewsOf(line("a", [1, 2], {}, param))).toContain("per-element");
  });

  test.each(["seed", "threadCount", "bufferSize", "stride", "percent"])("is not offered over %s", (param) => {
    expect(viewsOf(line("a", [1, 2], {}, param))).not.toContain("per-element");
  });

  test("divides the mean, its interval and the ghost by the size, and leaves out a size of 0", () => {
    const cases = [caseOf("loop", around(3), { params: { size: "0" } }), ...crossing];
    const { data, panel } = drawn(cases, { view: "per-element", previous: crossing });
    const each = (field: "mean" | "high") => crossing.map((item) => item[field]! / Number(item.params.size));
    expect(panel.title).toBe("Time per element (time ÷ size)");
    expect(data.means.map(({ y }) => y)).toEqual(each("mean"));
    expect(data.previous.map(({ y }) => y)).toEqual(each("mean"));
    expect(data.intervals.map(({ high }) => high)).toEqual(each("high"));
  });

  test("turns a throughput into a time", () => {
    const cases = line("a", [1e6, 1e5], { mode: "thrpt" });
    const { data, panel } = drawn(cases, { view: "per-element" });
    expect(panel.better).toBe("lower");
    expect(data.intervals[0]).toMatchObject({ y: 1e9 / cases[0].high! / 10, high: 1e9 / cases[0].low! / 10 });
  });
});

test.each([
  ["ratio", /Time relative to loop.*black line: the same time/],
  ["per-element", /Time per element \(time ÷ size\)/],
])("a link and an exported image keep the %s view", async (view, words) => {
  const { chart } = linkStateSchema.parse({ chart: { view, log: { [view]: false } } });
  const svg = await svgOf(figureOf({ title: "Sums", result: resultOf(crossing), viewOptions: chart! })!);
  expect(textsOf(svg).join(" ")).toMatch(words);
  expect(svg).not.toMatch(/NaN|undefined/);
});
