import { range } from "d3-array";
import fc from "fast-check";
import { expect, test } from "vitest";
import { fileOf, formats, shapesOf } from "../../bench/import/files";
import { findingsIn } from "../../src/core/export/excerpt";
import { judgedResult } from "../../src/core/export/json";
import { jsonPieces } from "../../src/core/export/json-pieces";
import { importResult } from "../../src/core/import";
import { numberReader } from "../../src/core/import/numbers";
import { firstPartOf } from "../../src/core/import/part";
import { Rows } from "../../src/core/import/tables/rows";
import { conversionFrom } from "../../src/core/import/units";
import { verdictsOf } from "../../src/core/verdicts";

const seeded = { seed: 15, numRuns: 300 };

test.each(Object.keys(formats))(
  "the benchmark's %s files are read, with an interval for each case",
  (name) => {
    for (const shape of shapesOf(name)) {
      const { cases } = importResult(fileOf(name, shape, 100_000));
      expect(cases.length).toBeGreaterThanOrEqual(10);
      expect(cases.filter(({ low, mean, series }) => !(low < mean) || series)).toEqual([]);
    }
  },
);

test("packed rows give back their cells and lines", () => {
  const some = fc.array(fc.array(fc.string(), { maxLength: 4 }), { minLength: 1 });
  fc.assert(
    fc.property(some, (pattern) => {
      const all = range(600).map((row) => pattern[row % pattern.length]);
      const rows = new Rows();
      all.forEach((cells, row) => rows.add(cells, row + 7));
      expect(all.map((_, row) => rows.cells(row))).toEqual(all);
      expect([rows.line(599), rows.text(0, -1), rows.text(0, 4)]).toEqual([606, "", ""]);
    }),
    { ...seeded, numRuns: 10 },
  );
});

test("the quick ways to read and convert a number give exactly what the slow ones do", () => {
  const read = numberReader(() => [], { decimal: "point", notes: new Set() });
  const digits = fc.stringMatching(/^\d{1,10}$/);
  fc.assert(
    fc.property(digits, digits, (whole, decimals) => {
      const text = `${whole}.${decimals}`;
      expect(read({ text, line: 1 })).toBe(Number(text));
      for (const [unit, factor] of Object.entries({ ps: 1e-3, us: 1e3, ms: 1e6, s: 1e9 }))
        expect(conversionFrom(unit).convert(Number(text))).toBe(
          Number((Number(text) * factor).toPrecision(15)),
        );
    }),
    seeded,
  );
});

test("an untouched row of JMH's table is read like one with a remark after it", () => {
  const value = fc.constantFrom("1", "ss", "avgt", "a.b", "1.5", "x_y");
  fc.assert(
    fc.property(fc.array(value, { maxLength: 2 }), fc.constantFrom("ns/op", "s/op"), (values, unit) => {
      const header = `Benchmark ${values.map((_, at) => `(p${at}) `).join("")}Mode Cnt Score Error Units`;
      const table = `${header}\nA.b ${values.map((each) => `${each} `).join("")}avgt 5 12.345 ± 0.678 ${unit}`;
      expect(importResult(table)).toEqual(importResult(`${table} <- here`));
    }),
    { ...seeded, numRuns: 50 },
  );
});

test("a quoted value of many lines is whole wherever it stands in a long CSV, and later lines keep their numbers", () => {
  const value = "a\n".repeat(1200) + "b";
  const rows = [...range(490).map((size) => `M,${size},1.5 ns`), `M,"${value}",1.5 ns`];
  const csv = `Method,Size,Mean\n${rows.join("\n")}`;
  expect(importResult(csv).cases.at(-1).params).toEqual({ Size: value });
  expect(() => importResult(`${csv}\nM,1,2,3 ns`)).toThrow("Line 1693 has more cells");
});

test("a secondary result finds its benchmark far above it", () => {
  const rows = range(300).map((size) => `A.b,avgt,1.5,ns/op,${size}`);
  const { cases } = importResult(
    ["Benchmark,Mode,Score,Unit,Param: n", ...rows, "A.b:gc.count,avgt,3,counts,7"].join("\n"),
  );
  expect(cases.filter(({ secondary }) => secondary).map(({ params }) => params.n)).toEqual(["7"]);
});

test("JMH's JSON keeps a parameter called __proto__", () => {
  const json = `[{"benchmark":"A.b","params":{"__proto__":"1"},"primaryMetric":{"score":1,"scoreUnit":"ns/op"}}]`;
  expect(Object.entries(importResult(json).cases[0].params)).toEqual([["__proto__", "1"]]);
});

test("a result with very many wrong samples is refused at the first", () => {
  const result = importResult("1.5 ms\n2.5 ms");
  result.cases[0].samples = Array(300_000).fill("x");
  expect(() => importResult(JSON.stringify(result))).toThrow("At cases[0].samples[0]:");
});

test("an excerpt of a class with very many cases has the verdicts that the whole gives it", () => {
  const whole = importResult(fileOf("dotnet-csv", "one-class", 450_000));
  const part = firstPartOf(whole);
  const ids = new Set(part.cases.map(({ id }) => id));
  expect(whole.cases.length).toBeGreaterThan(5000);
  expect(findingsIn(part, whole).verdicts).toEqual(
    verdictsOf(whole).filter(({ subject }) => ids.has(subject)),
  );
});

test.each([0, 5999])(
  "among 6,000 methods, an excerpt has the verdicts of the whole when method %i is fastest",
  (fastest) => {
    const rows = range(6000).map((at) => `m${at},${at === fastest ? 1 : 9000 - at}.5 ns,0.1 ns`);
    const whole = importResult(["Method,Mean,Error", ...rows].join("\n"));
    const { verdicts, summaries } = findingsIn(firstPartOf(whole), whole);
    expect([verdicts.length, summaries]).toEqual([fastest === 0 ? 99 : 0, []]);
  },
);

test("JSON of more than 10,000 cases has them all, and says that it has no verdicts", () => {
  const whole = importResult(fileOf("dotnet-csv", "classes", 800_000));
  const { cases, verdicts, caveats } = judgedResult(whole);
  expect([cases.length, verdicts]).toEqual([whole.cases.length, []]);
  expect(caveats[0]).toContain("more than 10,000 cases");
  expect(judgedResult(firstPartOf(whole), whole).verdicts).toHaveLength(90);
});

test("JSON in pieces is the JSON of the whole", () => {
  fc.assert(
    fc.property(fc.dictionary(fc.string(), fc.option(fc.jsonValue(), { nil: undefined })), (value) => {
      expect([...jsonPieces(value)].join("")).toBe(`${JSON.stringify(value)}\n`);
    }),
    seeded,
  );
});
