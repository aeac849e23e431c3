import { expect, test } from "vitest";
import { judgedResult } from "../../src/core/export/json";
import { importResult } from "../../src/core/import";
import { resultSchema } from "../../src/core/result";
import { around, caseOf, resultOf } from "./cases";

const printed = (result, whole?) => JSON.parse(JSON.stringify(judgedResult(result, whole)));
const returning = (text) => ({ returned: { text, digest: text } });
const three = resultOf([
  caseOf("mid", around(20), returning("1")),
  caseOf("fast", around(10), returning("1")),
  caseOf("slow", around(80), returning("2")),
]);

test("verdicts have case ids and flat numbers, in the page's order", () => {
  const { summaries, verdicts, caveats } = printed(three);
  expect(summaries).toEqual([expect.stringMatching(/^fast is the fastest of the 3\..*\.$/)]);
  expect(verdicts).toEqual([
    {
      subject: "slow",
      reference: "fast",
      outcome: "slower",
      ratio: expect.closeTo(8),
      low: expect.closeTo(7.6, 0),
      high: expect.closeTo(8.4, 0),
      text: expect.stringMatching(/^fast is 8\.00 times faster than slow .*but their answers differ.*\.$/),
      across: "methods",
      answers: "different",
    },
    expect.objectContaining({ subject: "mid", ratio: expect.closeTo(2), answers: "same" }),
  ]);
  expect(caveats).toEqual([]);
});

test("a figure that does not exist is null", () => {
  const verdictOf = (...cases) => judgedResult(resultOf(cases)).verdicts[0];
  expect(verdictOf(caseOf("a", [1]), caseOf("b", [2]))).toMatchObject({
    outcome: "too-few-samples",
    ratio: null,
    low: null,
    high: null,
    answers: null,
  });
  const unsure = caseOf("unsure", [1, 1, 100]);
  expect(verdictOf(unsure, caseOf("b", [200, 201, 202]))).toMatchObject({
    ratio: expect.any(Number),
    high: null,
  });
});

test("a smoke run keeps its mean, and says what it is worth", () => {
  expect(printed({ ...three, preset: "smoke" })).toMatchObject({
    cases: [{ mean: expect.closeTo(20) }, {}, {}],
    verdicts: [],
    caveats: [expect.stringContaining("no measurement")],
  });
});

test("an imported case gets its interval, and the JSON imports to the same verdicts", () => {
  const table = "| Method | Mean | Error |\n| A | 30 ns | 1.5 ns |\n| B | 60 ns | 1.5 ns |";
  const first = printed(importResult(table));
  expect(first.cases[0]).toMatchObject({
    error: 1.5,
    low: expect.closeTo(29, 0),
    high: expect.closeTo(31, 0),
  });
  expect(first.verdicts).toHaveLength(1);
  expect(printed(importResult(JSON.stringify(first)))).toEqual(first);
});

test("all that a seal covers stays as it was, even in a result from before cases had intervals", () => {
  const sealed = { ...three, cases: three.cases.map(({ low, high, ...item }) => item), seal: "a.b" };
  expect(resultSchema.parse(printed(sealed))).toEqual(resultSchema.parse(sealed));
});

test("an excerpt has only verdicts that the whole has", () => {
  const four = { ...three, cases: [...three.cases, caseOf("slowest", around(200))] };
  const without = (name) => ({ ...four, cases: four.cases.filter(({ id }) => id !== name) });
  expect(printed(without("fast"), four)).toMatchObject({ summaries: [], verdicts: [] });
  expect(printed(without("mid"), four).verdicts).toEqual(printed(four).verdicts.slice(0, 2));
});
