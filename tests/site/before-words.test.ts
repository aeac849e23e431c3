import { expect, test } from "vitest";
import { linkedExample } from "../../src/components/share/linked-example";
import { beforeWords } from "../../src/components/workbench/before-words";
import { changeOf, displayOf } from "../../src/components/workbench/selectors";
import type { Example, Recording } from "../../src/core/example";
import type { Result } from "../../src/core/result";
import { endedRun, type Run } from "../../src/core/runs";
import { setupOf } from "../../src/core/setup";
import { machine } from "../core/cases";
import { alone, compared, ofOtherClass, timedCase, together } from "./results";

const example: Example = {
  id: "a/b",
  title: "",
  question: "",
  fileName: "",
  language: "java",
  source: "takes 100",
};
const recording: Recording = { version: 1, result: alone(100), comparisons: {} };

const pinned = (result: Result): Run => endedRun("", "own", result, 1);
const ofLink = (result: Result, measuredHere = true): Run =>
  endedRun("", "link", Object.assign(result, { measuredHere }));

/** The last run is on show. Each ran on the hour of its place, from one o'clock. */
function page(entries: (Result | Run)[]) {
  const runs = entries.map((entry, place): Run => {
    const run = "origin" in entry ? entry : endedRun("", "own", entry);
    run.state.result.time = new Date(2020, 0, 1, place + 1).toISOString();
    return { ...run, id: String(place) };
  });
  const display = displayOf({ runs, shownId: runs.at(-1).id }, recording);
  return { ...display, words: beforeWords(display, runs, example) };
}

test("“before” is named as the list names it, with all that differs", () => {
  const earlier = pinned(alone(800, { runtime: "jdk-21", knobs: { heap: "1g" }, preset: "thorough" }));
  expect(page([earlier, alone(200), alone(100)]).words).toBe(
    "“Before” is your run of 1 Jan 2020, 01:00:00 (JDK 21 · heap=1g · thorough · edited), which you pinned. " +
      "The two runs differ in the source, runtime, knobs and preset.",
  );
});

const withCases = (...cases: Result["cases"]): Result => alone(50, { cases });

test.each([
  ["the same again", [alone(100), alone(100)], /have the same source and settings\.$/],
  ["a small change", [alone(100), alone(101)], /differ in the source\. To find a smaller change, measure/],
  ["a run after two together", [together(900, 100), alone(400)], /is the new version in your run of .*01:00/],
  ["two together", [alone(900), together(900, 100)], /^Old and new differ in the source\.$/],
  [
    "two classes together",
    [
      {
        ...together(9, 1),
        cases: [timedCase(9, { series: "old", class: "A" }), timedCase(1, { series: "new" })],
      },
    ],
    /not compared, because no case has the same class/,
  ],
  ["a renamed method", [alone(100), withCases(timedCase(50, { name: "go" }))], /01:00.*no case has the same/],
  [
    "one new method",
    [alone(100), withCases(timedCase(50), timedCase(50, { name: "go" }))],
    /No comparison for go: not measured in “before”\.$/,
  ],
  [
    "a failed case",
    [alone(100), withCases(timedCase(0, { mean: null, status: "failed" }))],
    /No comparison for run: did not finish/,
  ],
  [
    "a program's own numbers",
    [withCases(timedCase(1, { mode: "reported" })), withCases(timedCase(9, { mode: "reported" }))],
    /reported by the program itself/,
  ],
  ["a comparison after a plain run", [alone(100), compared(100, "a", "b")], /no case has the same/],
  ["a smoke run", [alone(100), alone(50, { preset: "smoke" })], /^A smoke run is not compared/],
  [
    "a run after a smoke run",
    [alone(100, { preset: "smoke" }), ofOtherClass(1), alone(50)],
    /01:00.*was a smoke/,
  ],
  ["another machine", [alone(100, { machine }), alone(50)], /because that ran on another machine/],
  ["a pin of another machine", [alone(200), pinned(alone(100, { machine })), alone(50)], /^“Before”.*01:00/],
  [
    "a compile error",
    [pinned(alone(9)), alone(100), withCases()],
    /no numbers\. The chart shows your run.*02:00/,
  ],
  ["a first compile error", [withCases()], /The chart shows the recording/],
  ["a first run of an edit", [alone(50)], /no earlier run of yours.*a recording never counts/],
  ["a first run of the book's code", [alone(100)], /^$/],
  ["a run after a link's", [ofLink(alone(100)), alone(50)], /not compared with the link’s run.*kept apart/],
  ["a second run after a link's", [ofLink(alone(100)), alone(50), alone(25)], /^“Before” is your run.*02:00/],
  ["a link's second run", [ofLink(alone(100)), ofLink(alone(50))], /^“Before” is the link’s run/],
  ["a link's foreign run", [ofLink(alone(100), false), ofLink(alone(50))], /it was not measured here/],
])("the page accounts for %s", (_what, entries, words) => {
  const seen = page(entries);
  expect(seen.words).toMatch(words);
  if (seen.words.includes("not compared")) expect(seen.previous).toBeUndefined();
});

test("with no “before”, the link's version or the book's can be measured together with the same benchmark", () => {
  const taking = (cost: number) => setupOf({ language: "java", source: `takes ${cost}` });
  expect(changeOf(page([alone(50)]), taking(50))).toEqual({ since: [], old: taking(100) });
  expect(changeOf(page([ofLink(alone(70)), alone(50)]), taking(50))).toEqual({ since: [], old: taking(70) });
  expect(changeOf(page([ofOtherClass(50)]), taking(50))).toBeUndefined();
  expect(changeOf(page([alone(70), withCases()]), taking(60))).toEqual({ since: ["source"] });
});

test("two runs differ in what their cases ran with, whatever was asked for", () => {
  const on = (result: Result, rest: object): Result => ({
    ...result,
    cases: result.cases.map((item) => ({ ...item, ...rest })),
  });
  const asked = (requestedRuntime) =>
    on(alone(100, { runtime: "jdk-17", requestedRuntime }), { runtime: "jdk-17" });
  expect(page([asked("jdk-21"), asked("jdk-25")]).words).toContain("the same source and settings");

  const compare = [{ series: "JDK 25", runtime: "jdk-25" as const, knobs: {} }];
  const job = { series: "JDK 25" };
  expect(page([on(alone(800, { compare }), job), on(alone(100), job)]).words).toContain(
    "differ in the source",
  );
});

test("a link takes as “before” the run that its maker pinned last", () => {
  const [first, second, shown] = [100, 1600, 400].map((time, at) => ({
    ...alone(time, { time: `2020-01-01T0${at}:00:00Z` }),
    measuredHere: true,
    sourceEdited: false,
  }));
  const link = { language: "java" as const, source: "a", result: shown, pins: [second, first] };
  const { linked } = linkedExample({ key: "k", link } as never);
  expect(displayOf(linked).previous.result.time).toBe(first.time);
});
