import fc from "fast-check";
import { expect, test } from "vitest";
import { codeIn, contentsOf, noChoice, offersIn } from "../../src/components/share/link-contents";
import { linkedExample } from "../../src/components/share/linked-example";
import { displayOf } from "../../src/components/workbench/selectors";
import { recordingId } from "../../src/components/workbench/state";
import { endedRun } from "../../src/core/runs";
import { alone, ofOtherClass, together } from "./results";

/** A run's id is its place. Each prints its own line. */
function historyOf(results, { pins = [], shownId = String(results.length - 1), origin = "own" } = {}) {
  const runs = results.map((result, place) => {
    const own = { ...result, time: `T${place}`, output: `printed ${place}` };
    return endedRun(String(place), origin, own, pins.indexOf(place) + 1 || undefined);
  });
  return { runs, shownId };
}
const ticking = (...ids) => ({ ...noChoice, runs: Object.fromEntries(ids.map((id) => [id, true])) });

test("at first a link holds the run on show alone, and its “before” is listed next", () => {
  const history = historyOf([alone(800), ofOtherClass(123), alone(100)], { pins: [1] });
  const offers = offersIn(history);
  expect(offers.runs.map(({ run, role }) => [run.id, role])).toEqual([
    ["2", "on show"],
    ["0", "before"],
    ["1", undefined],
  ]);
  expect(contentsOf(offers, noChoice)).toEqual({ result: history.runs[2].state.result, pins: [] });
});

test("a link holds the code of exactly the ticked runs, and output only where that is ticked too", () => {
  const results = [alone(11), together(22, 33), ofOtherClass(44), together(55, 66)];
  const ticks = fc.dictionary(fc.constantFrom("0", "1", "2", "3"), fc.boolean());
  const shownIds = fc.constantFrom("0", "1", "2", "3", recordingId());
  fc.assert(
    fc.property(ticks, ticks, shownIds, fc.subarray([0, 1, 2]), (runs, outputs, shownId, pins) => {
      const history = historyOf(results, { pins, shownId });
      const held = JSON.stringify(contentsOf(offersIn(history), { runs, outputs }));
      for (const { id, state } of history.runs) {
        const isTicked = runs[id] ?? id === shownId;
        for (const { text } of codeIn(state.result)) expect(held.includes(text)).toBe(isTicked);
        expect(held.includes(`printed ${id}`)).toBe(isTicked && (outputs[id] ?? id === shownId));
      }
    }),
    { seed: 15 },
  );
});

test("the old version in a run of two together is listed", () => {
  expect(codeIn(together(22, 33))).toEqual([{ text: "takes 33" }, { series: "old", text: "takes 22" }]);
});

test("other code that came with an opened link is passed on only when ticked", () => {
  const plain = [{ runtime: "jdk-17" }, { runtime: "jdk-25" }];
  const onRecording = historyOf([], { shownId: recordingId() });
  for (const offers of [
    offersIn(historyOf([together(22, 33)], { origin: "link" })),
    offersIn(onRecording, [{ label: "old", source: "takes 22" }, { label: "new" }]),
  ]) {
    expect([offers.runs, contentsOf(offers, noChoice)]).toEqual([[], { pins: [] }]);
    expect(contentsOf(offers, { ...noChoice, inheritedCode: true }).compare[0].source).toBe("takes 22");
  }
  expect(contentsOf(offersIn(onRecording, plain), noChoice).compare).toEqual(plain);
});

test("a run that no link can hold is listed with the reason", () => {
  const offers = offersIn(historyOf([alone(5, { status: "cancelled" })]));
  expect(offers.runs[0].obstacle).toContain("stopped");
  expect(contentsOf(offers, ticking("0"))).toEqual({ pins: [] });
});

test.each([[[]], [[0]], [[1, 0]]])(
  "with the pins %j, whoever opens the link sees the maker's “before”",
  (pins) => {
    const vouched = { measuredHere: true };
    const history = historyOf(
      [800, 400, 200, 100].map((cost) => alone(cost, vouched)),
      { pins },
    );
    const link = { language: "java", source: "", ...contentsOf(offersIn(history), ticking("0", "1", "2")) };
    const { linked } = linkedExample({ key: "", link });
    expect(displayOf(linked).previous.result.source).toBe(displayOf(history).previous.result.source);
  },
);
