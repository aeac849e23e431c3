import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { caseLabels } from "../../src/core/case-names";
import { formatScaled, formatValue, unitScale } from "../../src/core/format";
import { caseOf } from "./cases";

describe("values", () => {
  it.each([
    [0, "ns/op", "0 ns/op"],
    [0.3126, "ns/op", "0.313 ns/op"],
    [2.4, "ns/op", "2.40 ns/op"],
    [1234, "ns/op", "1.23 µs/op"],
    [999.7, "ns/op", "1.00 µs/op"],
    [-2.5e6, "ns", "-2.50 ms"],
    [7.2e12, "ns/op", "7,200 s/op"],
    [3.21e9, "ops/s", "3.21 G ops/s"],
    [24, "B", "24 B"],
    [1016, "B", "1,016 B"],
    [1536, "B/op", "1.50 KB/op"],
    [12345.6, "collisions", "12,346 collisions"],
    [1.5e-9, "", "1.50e-9"],
    [null, "ns/op", "–"],
  ])("writes %s %s as %s", (value, unit, text) => expect(formatValue(value, unit)).toBe(text));

  it("gives a column one unit, in which its least value still shows", () => {
    expect(unitScale("ns/op", [800, 25_000, null, 0])).toEqual({ unit: "µs/op", divisor: 1000 });
    expect(unitScale("ns/op", [0.5, 25_000]).unit).toBe("ns/op");
    expect(unitScale("ns/op", []).unit).toBe("ns/op");
    expect(unitScale("misses", [5e9])).toEqual({ unit: "misses", divisor: 1 });
  });

  it("keeps three digits of any value", () => {
    const units = fc.constantFrom("ns/op", "ops/s", "B", "other");
    fc.assert(
      fc.property(fc.double({ min: 1e-9, max: 1e18, noNaN: true }), units, (value, unit) => {
        const scale = unitScale(unit, [value]);
        const shown = Number(formatScaled(value, scale).replaceAll(",", "")) * scale.divisor;
        return Math.abs(shown / value - 1) <= 0.005;
      }),
      { seed: 3 },
    );
  });
});

describe("case labels", () => {
  const labels = (...cases) => [
    ...caseLabels(cases.map(([name, rest], id) => caseOf(name, [], { id: String(id), ...rest }))).values(),
  ];

  it("leaves out what all cases share", () => {
    const shared = { params: { size: "10" }, series: "JDK 25" };
    expect(labels(["a", shared], ["b", shared])).toEqual(["a", "b"]);
  });

  it("adds the parameters, series and mode that differ", () => {
    expect(
      labels(
        ["a", { params: { size: "1", seed: "7" }, series: "x" }],
        ["a", { params: { size: "2", seed: "7" }, series: "y", mode: "thrpt" }],
        ["b", { series: "x" }],
      ),
    ).toEqual(["a (size=1, x, avgt)", "a (size=2, y, thrpt)", "b (x)"]);
  });

  it("adds as much of the class as it needs", () => {
    expect(
      labels(["a", { class: "p.One" }], ["a", { class: "p.Two" }], ["a", { class: "q.Two" }], ["b"]),
    ).toEqual(["One.a", "p.Two.a", "q.Two.a", "Bench.b"]);
  });

  it("numbers cases that nothing else tells apart", () => {
    expect(labels(["a"], ["a"])).toEqual(["a", "a (2)"]);
  });
});
