import { describe, expect, test } from "vitest";
import { linkedExample } from "../../src/components/share/linked-example";
import { changeOf, displayOf, recordingOn } from "../../src/components/workbench/selectors";
import { initialState, recordingId, reduceWorkbench } from "../../src/components/workbench/state";
import { findingsOf } from "../../src/core/findings";
import { reportRow } from "../../src/core/links/report";
import type { Result } from "../../src/core/result";
import { endedRun } from "../../src/core/runs";
import { setupOf } from "../../src/core/setup";
import { alone, compared, ofOtherClass, timedCase, together } from "./results";

const setupTaking = (cost: number) => setupOf({ language: "java", source: `takes ${cost}` });

/** `pins` and `shown` are places in `results`. */
function display(results: Result[], { pins = [] as number[], shown = results.length - 1 } = {}) {
  const runs = results.map((result, place) =>
    endedRun(String(place), "own", result, pins.indexOf(place) + 1 || undefined),
  );
  return displayOf({ runs, shownId: String(shown) });
}

describe("what is said of the change", () => {
  test.each([
    ["the run before", [alone(800), alone(200), alone(100)], {}, "2.00 times faster"],
    ["a pin", [alone(800), alone(200), alone(100)], { pins: [0] }, "8.00 times faster"],
    ["the last pin", [alone(800), alone(200), alone(100)], { pins: [1, 0] }, "8.00 times faster"],
    ["no later pin", [alone(50), alone(200), alone(100)], { pins: [2], shown: 1 }, "4.00 times slower"],
    [
      "no pin of another class",
      [ofOtherClass(5), alone(200), alone(100)],
      { pins: [0] },
      "2.00 times faster",
    ],
    [
      "no smoke run",
      [alone(200), alone(900, { preset: "smoke" }), alone(100)],
      { pins: [1] },
      "2.00 times faster",
    ],
    ["no other series", [alone(200), compared(900, "a", "b"), alone(100)], {}, "2.00 times faster"],
    ["the new one of two together", [alone(2000), together(2000, 100), alone(400)], {}, "4.00 times slower"],
  ])("goes by %s", (_what, results, options, words) => {
    const { shown, previous } = display(results, options);
    const { changes } = findingsOf(shown.state.result, previous.result);
    expect(changes.map(({ text }) => text)).toEqual([expect.stringContaining(`run is ${words} than before`)]);
  });

  test("is nothing for the first run, whatever is pinned, nor for two together", () => {
    expect(display([alone(200), alone(100)], { pins: [1], shown: 0 }).previous).toBeUndefined();
    expect(display([together(2000, 100), together(100, 400)]).previous).toBeUndefined();
  });

  test("goes by the same job of the new one of two together", () => {
    const cases = ["old, Long", "new, Short", "new, Long"].map((series, at) => timedCase(at + 1, { series }));
    const next = alone(9, { cases: [timedCase(9, { series: "Long" })] });
    expect(display([{ ...together(1, 2), cases }, next]).previous.result.cases).toMatchObject([
      { series: "Short", mean: 2 },
      { series: "Long", mean: 3 },
    ]);
  });

  test("goes by the same comparison, series by series", () => {
    expect(display([compared(9, "a", "b"), alone(5), compared(1, "a", "b")]).previous.id).toBe("0");
  });
});

test("a run without cases leaves the newest result on the chart", () => {
  const results = [alone(800), alone(200), alone(1, { status: "compile-error", cases: [] })];
  expect(display(results, { pins: [0] }).charted).toBe(results[1]);
});

test("the old version that is offered is the one on show after an edit, and the one before it after a run", () => {
  const results = [alone(2000), together(2000, 100), alone(400)];
  const edited = { since: ["source"], old: setupTaking(100) };
  expect(changeOf(display(results, { shown: 1 }), setupTaking(400))).toEqual(edited);
  expect(changeOf(display(results), setupTaking(400))).toEqual({ since: [], old: setupTaking(100) });
  expect(changeOf(display(results, { shown: 1 }), setupTaking(100))).toBeUndefined();
  expect(changeOf(display([alone(1), alone(1)]), setupTaking(1))).toBeUndefined();
  expect(changeOf(display([compared(1, "a", "b")]), setupTaking(2))).toEqual({ since: ["source"] });
});

test("a runtime's recording is the example's own, or else a comparison's", () => {
  const compare = (["jdk-25", "jdk-17"] as const).map((runtime) => ({ series: runtime, runtime, knobs: {} }));
  const recording = { version: 1 as const, result: alone(1), comparisons: { jdks: alone(2, { compare }) } };
  const data = { example: { comparisons: [{ id: "jdks" }] }, recording } as Parameters<typeof recordingOn>[1];
  expect(recordingOn("jdk-25", data)).toBe(recordingId());
  expect(recordingOn("jdk-21", data)).toBeUndefined();
  const { shown, comparison } = displayOf({ runs: [], shownId: recordingOn("jdk-17", data) }, recording);
  expect([shown.origin, shown.state.result, comparison]).toEqual([
    "recording",
    recording.comparisons.jdks,
    "jdks",
  ]);
});

describe("a link's runs", () => {
  const linked = (result: Result, time: string, measuredHere = true) => ({
    ...result,
    time,
    measuredHere,
    sourceEdited: false,
  });
  const open = (pins, result) =>
    linkedExample({ key: "k", reference: { id: "k" }, link: { language: "java", source: "", pins, result } })
      .linked;

  test("open on its result", () => {
    const [before, after] = [linked(alone(2, { output: "kept" }), "1"), linked(alone(1), "2")];
    const history = open([after, before], after);
    expect(displayOf(history).previous.result).toBe(before);
  });

  test("can be removed, the one on show too", () => {
    const [before, after] = [linked(alone(2), "1"), linked(alone(1), "2")];
    let state = reduceWorkbench(initialState, { type: "opened-link", ...open([before], after) });
    for (const next of [before, undefined]) {
      state = reduceWorkbench(state, { type: "removed", ids: [state.shownId] });
      expect(displayOf(state).charted).toBe(next);
    }
    expect(state).toMatchObject({ runs: [], shownId: recordingId() });
  });

  test("are drawn behind no other unless a server vouches for them", () => {
    expect(displayOf(open([linked(alone(2), "1", false)], linked(alone(1), "2"))).previous).toBeUndefined();
  });

  test("are reported against the oldest that shares a case", () => {
    const pins = [ofOtherClass(9), together(2000, 400), alone(200)].map((run, at) => linked(run, String(at)));
    expect(reportRow({ pins, result: linked(alone(100), "9") })).toMatchObject({
      before_time: "1",
      before: expect.stringMatching(/^run: 400 ns/),
      changes: expect.stringContaining("4.00 times faster than before"),
    });
  });
});
