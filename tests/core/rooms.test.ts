import { expect, test } from "vitest";
import { correctChoices } from "../../src/core/rooms/answer";
import { rivalriesIn } from "../../src/core/rooms/rivals";
import type { Case } from "../../src/core/result";
import { around, caseOf, resultOf } from "./cases";

const choices = ["a", "b", "c", "No difference"];
const race = (means, rest = {}) => means.map((mean, index) => caseOf(choices[index], around(mean), rest));

test.each([
  ["a clear winner", race([30, 10, 30]), [1]],
  [
    "a winner that lacks the others' parameter",
    [caseOf("a", around(1)), ...race([0, 10, 30], { params: { n: "1" } }).slice(1)],
    [0],
  ],
  [
    "a noisy method that hides a difference",
    [caseOf("a", around(1).with(3, 35)), ...race([0, 5, 7]).slice(1)],
    [0, 1],
  ],
  [
    "a method in another mode",
    [caseOf("a", around(1e9), { mode: "thrpt" }), ...race([0, 5, 20]).slice(1)],
    [],
  ],
  ["a draw", race([10, 10, 10]), [3]],
  ["a draw for first place", race([10, 10, 30]), [0, 1]],
  ["the most throughput", race([30, 10, 10], { mode: "thrpt" }), [0]],
  [
    "a winner that depends on a parameter",
    [...race([10, 30], { params: { n: "1" } }), ...race([30, 10], { params: { n: "2" } })],
    [],
  ],
])("among methods that a question only names, %s", (_name, cases, correct) => {
  expect(correctChoices({ choices }, resultOf(cases))).toEqual(correct);
  expect(correctChoices({ choices }, resultOf(cases, { preset: "smoke" }))).toEqual([]);
});

test("the book's answer counts only where its claim holds", () => {
  const question = {
    choices: ["No", "Yes"],
    answer: { choice: "Yes", claim: { text: "", of: "a", over: "b", atLeast: 2 } },
  };
  expect(correctChoices(question, resultOf(race([50, 10])))).toEqual([1]);
  expect(correctChoices(question, resultOf(race([10, 10])))).toEqual([]);
});

test("a reworded choice with no meaning does not make the rest a draw", () => {
  const reworded = { choices: ["a", "The second", "c", "No difference"] };
  expect(correctChoices(reworded, resultOf(race([100, 10, 100])))).toEqual([]);
});

const timed = (name: string, mean: number, rest: Partial<Case> = {}): Case =>
  caseOf(name, around(mean), { id: JSON.stringify([name, rest]), ...rest });

/** The right ones among the first rivals of these cases and "none". Every choice is worded as "No difference". */
function rightAmong(cases: Case[], leftOut?: string): string[] {
  const rivals = rivalriesIn(cases)[0].filter(({ name }) => name !== leftOut);
  const meanings = [
    ...rivals.map(({ rival }) => ({ kind: "fastest", of: rival })),
    { kind: "no-difference" },
  ];
  const question = { choices: meanings.map(() => "No difference"), meanings };
  return correctChoices(question, resultOf(cases)).map((index) => rivals[index]?.name ?? "none");
}

const of = (list: string, n = "1") => ({ params: { list, n } });

test.each([
  ["methods", [timed("a", 100), timed("b", 10), timed("c", 100)], ["b"]],
  ["a draw", [timed("a", 10), timed("b", 10.1)], ["none"]],
  ["a draw for first place", [timed("a", 10), timed("b", 10.1), timed("c", 50)], ["a", "b"]],
  [
    "a parameter that picks the implementation",
    [
      timed("a", 50, of("linked")),
      timed("a", 10, of("array")),
      timed("a", 90, of("linked", "2")),
      timed("a", 90, of("array", "2")),
    ],
    ["list=array"],
  ],
  ["series", [timed("a", 50, { series: "JDK 17" }), timed("a", 10, { series: "JDK 25" })], ["JDK 25"]],
  [
    "classes with one method name",
    [timed("a", 50, { class: "x.A" }), timed("a", 10, { class: "y.A" })],
    ["y.A.a"],
  ],
  ["a method that syncs a file", [timed("a", 10, { files: "synced" }), timed("b", 10)], []],
  ["a winner that syncs a file", [timed("a", 1, { files: "synced" }), timed("b", 10)], []],
  [
    "equal methods beside a difference in something else",
    [
      timed("a", 50, of("linked")),
      timed("b", 50, of("linked")),
      timed("a", 10, of("array")),
      timed("b", 10, of("array")),
    ],
    [],
  ],
])("a choice is right by its meaning: %s", (_what, cases, right) => {
  expect(rightAmong(cases)).toEqual(right);
});

test("a method that is not offered takes no win away, but rules out “no difference”", () => {
  expect(rightAmong([timed("a", 50), timed("b", 20), timed("empty", 1)], "empty")).toEqual(["b"]);
  expect(rightAmong([timed("a", 50), timed("b", 50), timed("empty", 1)], "empty")).toEqual([]);
});

test("an undecided claim is neither true nor false", () => {
  const claim = { text: "", of: "a", over: "b", atLeast: 2 };
  const question = {
    choices: ["Yes", "No"],
    meanings: [true, false].map((holds) => ({ kind: "claim", claim, holds })),
  };
  const rightAt = (mean: number) =>
    correctChoices(question, resultOf([timed("a", mean, { batch: 1 }), timed("b", 10)]));
  expect([50, 20, 10].map(rightAt)).toEqual([[0], [], [1]]);
});
