import fc from "fast-check";
import { expect, test } from "vitest";
import { resultWriters } from "../../src/core/export/results";
import { importResult } from "../../src/core/import";
import { beforeAndAfter } from "../../src/core/import/compare";
import { drawable } from "../../src/core/import/drawable";
import { filtered, partsOf, sharedIn } from "../../src/core/import/part";
import { ImportProblem } from "../../src/core/import/reading";
import { resultSchema } from "../../src/core/result";
import { intervalOf } from "../../src/core/statistics/estimate";
import { around, caseOf, resultOf } from "./cases";

test.each([
  ["1\n2.5\n\n3e2\n", { mode: "reported", samples: [1, 2.5, 300] }],
  ['time (ms)\r\n"1,5"\r\n2', { mode: "avgt", samples: [1.5e6, 2e6] }],
  ["```text\n4\n```", { samples: [4] }],
  ["ops per second\n1000", { mode: "thrpt", samples: [1000] }],
  ["Throughput (ops / ms)\n2", { mode: "thrpt", samples: [2000] }],
  ["1.5,\n2.5,\n3.5", { samples: [1.5, 2.5, 3.5] }],
  ["Variant D\n7", { mode: "reported", samples: [7] }],
  ["1.5M\n1.6M", { mode: "reported", unit: "M" }],
  ["900 ns\n1.1 µs", { unit: "ns/op", samples: [900, 1100] }],
])("a column of numbers: %j", (text, expected) => {
  expect(importResult(text).cases).toMatchObject([expected]);
});

test.each([
  ["", "nothing in it"],
  ["1\n2\nthree", "Line 3"],
  ["1.5\n2.5\nNaN", "Line 3: “NaN” is not a number"],
  ["1 ms\n2", "Line 2"],
  ["1\t200\n2\t210", "No results were found"],
  ["run,ms\n1,12\n2,13", "may be two numbers"],
  ["1 2\n3.5", "No results were found"],
  ["1;2\n3;4", "Line 1"],
  ["B\0e\0n\0", "not text"],
  ['{"version": 2}', "later Benchbook"],
  ['{"name": "package"}', "neither JMH"],
  ["Dear all,\nit is slow.", "No results were found"],
])("%j is refused with a reason", (text, reason) => {
  expect(() => importResult(text)).toThrow(reason);
});

test("our own result comes back as it was, marked as imported", () => {
  const result = resultOf([caseOf("sum", around(5))]);
  expect(importResult(JSON.stringify(result))).toEqual({ ...result, imported: { format: "Benchbook JSON" } });
});

test("our own result keeps a parameter called __proto__, which another tool's file can bring", () => {
  const saved = JSON.stringify(importResult("Method,N,__proto__,Mean\nSum,1,x,1.5 ns"));
  expect(JSON.stringify(importResult(saved).cases[0].params)).toBe('{"N":"1","__proto__":"x"}');
  expect(() => importResult(saved.replace('"x"', "{}"))).toThrow("cannot be called __proto__");
});

test("a number is read as it was meant in any locale, or else refused, or read as its note says", () => {
  const locale = fc.constantFrom("en-US", "de-DE", "fr-FR", "de-CH", "ru-RU", "en-IN");
  const amounts = fc.array(fc.integer({ min: 1, max: 1e10 }), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(
      locale,
      amounts,
      fc.integer({ min: 0, max: 4 }),
      fc.boolean(),
      (name, digits, decimals, useGrouping) => {
        const values = digits.map((whole) => Number(`${whole}e-${decimals}`));
        const { format } = new Intl.NumberFormat(name, { minimumFractionDigits: decimals, useGrouping });
        const written = values.map((value) => format(value));
        let result;
        try {
          result = importResult(written.map((number) => `${number} ns`).join("\n"));
        } catch (error) {
          return void expect(error).toMatchObject({ settledBy: "decimal" });
        }
        const doubtful = /The point in “(.*)” was read as a decimal point/.exec(result.notes.join())?.[1];
        if (doubtful) expect(written).toContain(doubtful);
        expect(result.cases[0].samples).toEqual(doubtful ? written.map(Number) : values);
      },
    ),
    { seed: 7, numRuns: 500, examples: [["de-DE", [1234, 5], 0, true]] },
  );
});

test("any jumble gives a valid result or a problem, and never a crash", () => {
  const words =
    'Benchmark Method Mean Score Mode (n) avgt A.b A.b:c 5 1.5 1,5 ± ≈ NA ns us/op | , ; " \n \n'.split(" ");
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...words, " ", " ", " "), { size: "medium" }), (parts) => {
      try {
        resultSchema.parse(importResult(parts.join(" ")));
      } catch (error) {
        expect(error).toBeInstanceOf(ImportProblem);
      }
    }),
    { seed: 7, numRuns: 2000 },
  );
});

test("a long file is shown in parts that keep before and after together", () => {
  const file = importResult(Array.from({ length: 150 }, (_, at) => `A.m${at} avgt 1.0 ns/op`).join("\n"));
  const both = beforeAndAfter(file, file);
  const afters = partsOf(both.cases).map((part) => part.filter(({ series }) => series === "after").length);
  expect(afters).toEqual([50, 50, 50]);
  expect(filtered(both, "M149").cases).toHaveLength(2);
});

test("methods that are compared share a part, and Markdown holds every part with what its labels leave out", () => {
  const rows = Array.from({ length: 180 }, (_, at) => `A.m${at % 60} ${at - (at % 60)} avgt 1.0 ns/op`);
  const result = importResult(["Benchmark (n) Mode Score Units", ...rows.sort()].join("\n"));
  expect(partsOf(result.cases).map(sharedIn)).toEqual(["A, n=0", "A, n=120", "A, n=60"]);
  const markdown = resultWriters.md(result, "All");
  expect(markdown.match(/^\| m\d+ /gm)).toHaveLength(180);
  expect(markdown).toContain("Part 3 of 3\n\nA, n=60");
});

test("spaces that may part two numbers are noted", () => {
  expect(importResult("100 200 300").notes[0]).toContain("read as one number");
});

test("more samples or processes than a chart can bear are thinned for it, with a note", () => {
  const samples = Array.from({ length: 300_000 }, (_, at) => at);
  const { cases, notes } = drawable(
    resultOf([caseOf("sum", [1], { mean: 1, samples, launches: samples.map(() => 1) })]),
  );
  expect(cases).toMatchObject([{ mean: 1, launches: [150_000] }]);
  expect(cases[0].samples.at(-1)).toBe(299_998);
  expect(notes).toEqual([expect.stringContaining("too many samples")]);
  const small = resultOf([caseOf("sum", around(5))]);
  expect(drawable(small)).toEqual(small);
});

test("thinning keeps the interval, and each sample's operations", () => {
  const samples = Array.from({ length: 300_000 }, (_, at) => 1 + (at % 2) * (at % 7));
  const whole = caseOf("sum", samples, { schedule: undefined, operations: samples.map((_, at) => at + 1) });
  const [light] = drawable(resultOf([{ ...whole, low: undefined, high: undefined }])).cases;
  expect(intervalOf(light)).toEqual(intervalOf(whole));
  expect([light.operations.length, light.operations.at(-1)]).toEqual([150_000, 299_999]);
});

test("one huge line is refused with a reason", () => {
  const huge = "x".repeat(2e7);
  expect(() => importResult(`| Method | Mean | ${huge}`)).toThrow("No results were found");
  expect(() => importResult(`Method,Mean\n${huge},1 ns`)).toThrow("100,000 characters");
});
