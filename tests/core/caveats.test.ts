import { expect, test } from "vitest";
import { caveatsOf } from "../../src/core/caveats";
import { runCaveatsOf } from "../../src/core/run-caveats";
import { around, caseOf, machine, resultOf } from "./cases";

const fine = caseOf("fine", around(10));
const textsOf = (cases, rest = {}) => caveatsOf(resultOf(cases, rest)).map(({ text }) => text);

test("a sound result has no caveat, and neither has one that is under way", () => {
  const rest = { isolated: true, beside: 0, measuredHere: true };
  expect(textsOf([fine, caseOf("next", [], { status: "running" })], rest)).toEqual([]);
});

test.each([
  [{ preset: "smoke" }, "This is no measurement: a smoke run only shows that the code runs."],
  [{ status: "cancelled", message: "Stopped." }, "The run was stopped. This is its answer so far."],
  [
    { status: "limit", limit: "time", message: "It had 90 s." },
    "The run reached the time limit. It had 90 s.",
  ],
  [{ status: "failed", message: "Boom: no\n  at Boom()" }, "The run failed. Boom: no."],
  [{ status: "failed", fault: "server" }, "The sandbox failed, not the code."],
  [{ isolated: false }, "The code ran without isolation."],
  [{ beside: 2 }, "The machine measured up to 2 other runs at the same time, on other cores."],
  [{ measuredHere: false }, expect.stringContaining("unverified")],
  [{ notes: ["A job was left out."] }, "A job was left out."],
])("%j is a caveat", (rest, text) => expect(textsOf([fine], rest)).toEqual([text]));

test("a caveat about some cases names them and gives their ids", () => {
  const cases = [
    fine,
    caseOf("boom", [], { status: "failed" }),
    caseOf("tiny", [], { mean: 1e-4, approximate: true }),
    caseOf("write", around(10), { files: "used" }),
    caseOf("sync", around(10), { files: "synced", otherLoad: 1.5 }),
  ];
  const result = resultOf(cases, { machine });
  expect(caveatsOf(result).map(({ cases, text }) => [cases, text])).toEqual([
    [["boom"], "1 of 5 cases did not finish: boom."],
    [["tiny"], "Only the order of magnitude is known for tiny."],
    [["write", "sync"], "No disk was measured: the sandbox kept the files of write and sync in RAM."],
    [["sync"], "The machine was busy: other work took up to 1.5 of its 2 cores."],
  ]);
  expect(runCaveatsOf(result)).toEqual(caveatsOf(result).slice(0, -1));
});

test("many cases are counted, and not listed", () => {
  const stopped = [..."abcdef"].map((name) => caseOf(name, [], { status: "cancelled" }));
  expect(textsOf(stopped)).toEqual(["6 of 6 cases did not finish: a, b, c and 3 other cases."]);
});
