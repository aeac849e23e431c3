import { describe, expect, it } from "vitest";
import { sentencesOf } from "../../src/core/findings";
import { changesBetween, verdictsOf } from "../../src/core/verdicts";
import { summariesOf } from "../../src/core/verdicts/summaries";
import { around, caseOf, resultOf } from "./cases";

const item = (name, time, rest = {}) =>
  caseOf(name, around(time), { id: name + JSON.stringify(rest), ...rest });
const withoutRanges = (text) => text.replace(/ \([\d.,]+ to [\d.,]+\)/, "");
const said = (cases, rest = {}) => sentencesOf(resultOf(cases, rest)).map(withoutRanges);

describe("several rivals", () => {
  it("names the fastest, and puts the largest difference first", () => {
    expect(said([item("a", 128), item("b", 101_900), item("c", 100)])).toEqual([
      "c is the fastest of the 3.",
      "c is 1,019 times faster than b.",
      "c is 1.28 times faster than a.",
    ]);
  });

  it("names no winner that it cannot tell from another", () => {
    expect(said([item("a", 100), item("b", 101), item("c", 200)])[0]).toBe("The fastest of the 3 is a or b.");
    expect(said([item("a", 100), item("b", 101), item("c", 102)])[0]).toBe(
      "None of the 3 is clearly the fastest.",
    );
  });

  it("leaves out a rival that is beaten, though not by the one with the lowest mean", () => {
    const spiky = caseOf("a", around(1).with(3, 35));
    expect(said([spiky, item("b", 5), item("c", 7)])[0]).toBe("The fastest of the 3 is a or b.");
  });

  it("says that a rival without an exact figure is left out", () => {
    const cases = [item("a", 1, { approximate: true }), item("b", 100), item("c", 200), item("d", 300)];
    expect(said(cases)[0]).toBe("b is the fastest of the 3 that could be compared.");
  });

  it("compares the values of a parameter that picks the implementation, but not sizes", () => {
    const over = (values) => values.map((kind, at) => item("get", 10 + at * 10, { params: { kind } }));
    expect(said(over(["array", "linked"]))).toEqual([
      "get: kind=array is 2.00 times faster than kind=linked.",
    ]);
    expect(said(over(["10", "20"]))).toEqual([]);
  });
});

describe("classes", () => {
  const of = (owner, name, time) => item(name, time, { class: owner });
  const imported = { imported: { format: "JMH" } };

  it("keeps the methods of each class to themselves", () => {
    const cases = [
      of("p.Hash", "md5", 1),
      of("p.Hash", "sha", 2),
      of("p.Io", "read", 20),
      of("p.Io", "write", 80),
    ];
    expect(said(cases)).toEqual([
      "Io.read is 4.00 times faster than Io.write.",
      "Hash.md5 is 2.00 times faster than Hash.sha.",
    ]);
  });

  it("compares classes of one method in a source, but not in an imported file", () => {
    const cases = [of("p.Io", "read", 10), of("q.Io", "read", 20)];
    expect(said(cases)).toEqual(["p.Io.read is 2.00 times faster than q.Io.read."]);
    expect(said(cases, imported)).toEqual([]);
  });

  it("compares the type arguments of a generic class, by their whole names", () => {
    const cases = [of("p.Cells<Near.Cell>", "Make", 10), of("p.Cells<Far.Cell>", "Make", 30)];
    const expected = ["Cells<Near.Cell>.Make is 3.00 times faster than Cells<Far.Cell>.Make."];
    expect([said(cases), said(cases, imported)]).toEqual([expected, expected]);
  });
});

describe("across sizes", () => {
  const sweep = (times) =>
    Object.entries(times).flatMap(([size, row]: [string, number[]]) =>
      row.map((time, at) => item("abc"[at], time, { params: { size } })),
    );

  it("gives one summary, with the sizes that show no difference and the crossover", () => {
    const cases = sweep({ 1: [10, 50], 10: [100, 200], 100: [1000, 1000], 1000: [30_000, 10_000] });
    expect(summariesOf(resultOf(cases.toReversed()))).toEqual([
      "a is 2.00 to 5.00 times faster than b at size=1 and 10; b and a show no clear difference at size=100; " +
        "b is 3.00 times faster than a at size=1000. The lead changes between size=10 and 1000",
    ]);
  });

  it("does not speak for a size at which a rival failed", () => {
    const cases = sweep({ 1: [1, 2, 3], 2: [1, 2, 3], 3: [5, 1, 3], 4: [1, 2, 3], 5: [1, 2, 3] });
    cases[8] = { ...cases[8], status: "failed", mean: null };
    expect(summariesOf(resultOf(cases))).toEqual(["a is the fastest of the 3 at size=1, 2, 4 and 5"]);
  });

  it("follows the fastest of several", () => {
    expect(summariesOf(resultOf(sweep({ 1: [1, 2, 3], 2: [5, 5, 9], 3: [9, 8, 2] })))).toEqual([
      "a is the fastest of the 3 at size=1; a or b is the fastest of the 3 at size=2; " +
        "c is the fastest of the 3 at size=3. The lead changes between size=1 and 3",
    ]);
  });
});

describe("answers", () => {
  const returning = (text) => ({ returned: { text, digest: text } });
  const pair = (one, other, rest?) => said([item("a", 10, one), item("b", 20, other)], rest)[0];

  it.each([
    [returning("7"), returning("7"), ". Both return the same answer."],
    [returning("7"), returning("8"), ", but their answers differ: b returns 8 and a returns 7."],
    [returning("0.3"), returning("0.30000000000000004"), ". Their answers agree except for rounding."],
    [
      returning("49995000"),
      returning("49995001"),
      ", but their answers differ: b returns 49995001 and a returns 49995000.",
    ],
    [returning("7"), { returned: { text: "an object" } }, ". Their answers could not be compared."],
    [returning("set:1"), returning("list:1"), ". Their answers could not be compared."],
    [returning("7"), {}, ". Their answers could not be compared."],
    [{}, {}, "."],
  ])("%j and %j", (one, other, ending) => {
    expect(pair(one, other)).toBe(`a is 2.00 times faster than b${ending}`);
  });

  it("does not call random answers different", () => {
    expect(pair(returning("7"), { returned: { text: "8", varies: true } })).toContain("were not compared");
  });

  it("accepts that methods are meant to differ, but not that an edit changes an answer", () => {
    const meant = { answersDiffer: true };
    expect(pair(returning("7"), returning("8"), meant)).toContain("which this example allows");
    const [before, after] = ["7", "8"].map((text) => resultOf([item("a", 10, returning(text))], meant));
    expect(changesBetween(before, after)[0].text).toContain(
      "this run returns 8 and the earlier run returns 7",
    );
  });

  it("does not crown a wrong answer in silence", () => {
    const cases = [
      item("a", 10, returning("1")),
      item("b", 20, returning("2")),
      item("c", 30, returning("2")),
    ];
    expect(said(cases)[0]).toBe("a is the fastest of the 3. They do not all return the same answer.");
  });
});

describe("what else differs", () => {
  it("names the threads, and that throughput adds them up", () => {
    const threaded = (name, threads) => item(name, 200 * threads, { mode: "thrpt", threads });
    expect(said([threaded("a", 1), threaded("b", 4)])).toEqual([
      "b is 4.00 times faster than a, but b ran with 4 threads and a ran with 1 thread (throughput is summed over threads).",
    ]);
  });

  it("names unequal operations per call", () => {
    const dividing = (name, time, operationsPerCall) => item(name, time, { observed: { operationsPerCall } });
    expect(said([dividing("a", 10, "100"), dividing("b", 1000, "1")])[0]).toMatch(
      /, but b ran with 1 operation per call and a ran with 100 operations per call\.$/,
    );
  });

  it("names a method's own flags, and a change of runtime between two versions", () => {
    expect(said([item("a", 1, { flags: ["-ea"] }), item("b", 9, { flags: ["-ea", "-Xint"] })])[0]).toMatch(
      /, but b ran with -Xint\.$/,
    );
    const version = (series, runtime, time) => item("a", time, { series, runtime });
    expect(said([version("old", "jdk-21", 10), version("new", "jdk-25", 20)])).toEqual([
      "a: new is 2.00 times slower than old, but new ran with JDK 25 and old ran with JDK 21.",
    ]);
  });

  it("does not object to the very thing that a series changes", () => {
    const series = (name, runtime, time) => item("a", time, { series: name, runtime, flags: [name] });
    expect(said([series("JDK 21", "jdk-21", 10), series("JDK 25", "jdk-25", 20)])[0]).not.toContain("but");
    expect(said([series("On", "jdk-25", 10), series("Off", "jdk-25", 20)])[0]).not.toContain("but");
  });

  it("gives no verdict, and names no fastest, where a case syncs a file", () => {
    const cases = [item("a", 10, { files: "used" }), item("b", 11, { files: "synced" }), item("c", 90)];
    expect(summariesOf(resultOf(cases))).toEqual([]);
    const [judged, withheld] = verdictsOf(resultOf(cases));
    expect(judged.outcome).toBe("slower");
    expect(withheld).toMatchObject({ outcome: "no-disk", text: expect.stringContaining("RAM") });
    expect(withheld.ratio).toBeUndefined();
  });
});
