import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { valueAxis } from "../../src/charts/axes";
import { shorten, wrap } from "../../src/charts/labels";
import { renderRecordedCharts, renderSvg } from "../../src/charts/recorded-charts";
import { chartWidths } from "../../src/charts/settings";
import { chartViews } from "../../src/core/example";
import { around, caseOf, resultOf } from "./cases";
import { panels } from "./render";

const seed = 20_261;
const value = fc.oneof(fc.constant(0), fc.double({ min: -1e30, max: 1e30, noNaN: true }), fc.nat(1000));

test.each(["ns/op", "B"])(
  "an axis in %s holds its values, with ticks that are few and differently labelled",
  (unit) => {
    const holds = (values, log) => {
      const { domain, ticks, labels } = valueAxis(values, unit, log, 5);
      expect(domain[0]).toBeLessThan(domain[1]);
      for (const each of values.filter((each) => (log ? each : Math.abs(each)) > 1e-90)) {
        expect(each).toBeGreaterThanOrEqual(domain[0] - Math.abs(domain[0]) * 1e-12);
        expect(each).toBeLessThanOrEqual(domain[1] * (1 + 1e-12));
      }
      expect(ticks.length).toBeGreaterThanOrEqual(2);
      expect(ticks.length).toBeLessThanOrEqual(10);
      expect(new Set(labels).size).toBe(ticks.length);
    };
    fc.assert(fc.property(fc.array(value), fc.boolean(), holds), { seed, numRuns: 500 });
  },
);

test("any cases draw with no warning and no broken coordinate", async () => {
  const complaints = [vi.spyOn(console, "warn"), vi.spyOn(console, "error")];
  const anyCase = fc
    .record({
      name: fc.constantFrom("a", "b", "constructor"),
      samples: fc.array(value, { maxLength: 5 }),
      warmups: fc.array(fc.array(value, { maxLength: 3 }), { minLength: 1, maxLength: 1 }),
      params: fc.constantFrom({}, { n: "0" }, { n: "1" }, { n: "10" }, { n: "1000" }),
      status: fc.constantFrom("ok", "running", "failed"),
      allocatedBytes: fc.nat(),
      collections: fc.record({ young: fc.nat(3) }),
    })
    .map(({ name, samples, ...rest }) => caseOf(name, samples, rest));
  const cases = fc.array(anyCase, { minLength: 1, maxLength: 6 });
  await fc.assert(
    fc.asyncProperty(
      cases,
      cases,
      fc.constantFrom(...chartViews),
      fc.boolean(),
      async (cases, previous, view, log) => {
        for (const { draw } of panels(cases, { view, log, previous }))
          expect(await renderSvg(draw(340))).not.toMatch(/NaN|Infinity|undefined/);
      },
    ),
    { seed, numRuns: 60 },
  );
  for (const spy of complaints) expect(spy).not.toHaveBeenCalled();
}, 60_000);

test.each(chartViews)("readers' text stays text in the %s view", async (view) => {
  const text = `<img src=x>'"]})`;
  const cases = ["1", "2", "1", "2"].map((size, index) =>
    caseOf(text + (index >> 1), around(5), {
      params: { [`${text} size`]: size },
      series: text,
      unit: text,
      allocatedBytes: 1,
      collections: { [text]: 1 },
    }),
  );
  for (const rows of [false, true]) {
    const drawing = panels(cases, { view, rows })[0].draw(580);
    expect(JSON.stringify(drawing.structure)).not.toContain("img");
    expect(await renderSvg(drawing)).not.toContain("<img");
  }
});

test("a long label takes a second line, and only then loses its middle", () => {
  const cells = { above: 30, beside: 20 };
  expect(wrap("sum (size=1)", cells)).toEqual(["", "sum (size=1)"]);
  expect(wrap("aVeryLongMethodName (size=1000)", cells)).toEqual(["aVeryLongMethodName", "(size=1000)"]);
  expect(wrap("sum (size=1000, kind=linked, JDK 25)", cells)).toEqual([
    "sum (size=1000, kind=linked,",
    "JDK 25)",
  ]);
  expect(wrap("aNameThatGoesOnAndOnWithoutEndingAtAll", cells)).toEqual([
    "aNameThatGoesOnAndOnWithout",
    "EndingAtAll",
  ]);
  expect(shorten("aVeryLongMethodName (size=1000)", 21)).toBe("aVeryLon… (size=1000)");
  expect(shorten("合計を求める関数の名前", 11)).toBe("合計…の名前");
  expect(shorten("short", 5)).toBe("short");
});

test("a recording is drawn in every width, with no colour fixed", async () => {
  const recorded = await renderRecordedCharts(resultOf([caseOf("a", around(5))]), { view: "timeline" });
  for (const width of chartWidths) {
    const svg = Object.values(recorded!.panels)[0].svgs![width];
    expect(svg).toContain(`viewBox="0 0 ${width} `);
    expect(svg).toContain("var(--chart-1)");
    expect(svg).not.toMatch(/(fill|stroke)="(#|black|white|rgb)/);
  }
  expect(await renderRecordedCharts(resultOf([]))).toBeUndefined();
});
