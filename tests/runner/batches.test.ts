import { expect, test } from "vitest";
import { splitBatch } from "../../sandbox-server/runner/plan";
import { initialRunState, reduceRun } from "../../src/core/reducer";
import { verdictsOf } from "../../src/core/verdicts";
import { tookTurns } from "../../src/core/verdicts/compare";
import { scriptedSlot } from "./scripted-slot";

/** A case reads 10, or 999 in a launch that `isDoomed`. Such a launch is ended for memory at the given turn. */
function crowdedSlot(isDoomed: (alive: string[], processes: number) => boolean, fatalTurn: number) {
  function method(process, { milliseconds, index }) {
    const alive = launcher.alive.filter(({ program }) => program === "harness").map(({ name }) => name);
    process.isDoomed ||= isDoomed(alive, launcher.named(process.name).length);
    if (process.isDoomed && index >= fatalTurn) process.exit({ memoryKill: "shared" });
    else process.work(milliseconds, { value: process.isDoomed ? 999 : 10 + (index % 2) / 100 });
  }
  const { run, launcher } = scriptedSlot({ iterate: { a: method, b: method, c: method, d: method } });
  return run;
}

test.each([0, 1, 2])("a batch that is crowded at turn %d starts again in halves", async (turn) => {
  const { result, events, left } = await crowdedSlot((alive) => alive.length > 2, turn)("a b c d", {
    preset: "as-written",
  });
  expect(result).toMatchObject({ status: "ok", notes: [expect.stringContaining("started again")] });
  for (const item of result.cases) expect(item).toMatchObject({ samples: [10.01, 10], warmups: [[10]] });
  const [a, ...others] = result.cases;
  expect(others.map((item) => tookTurns(a, item))).toEqual([true, false, false]);
  const ends = events.flatMap((event) => (event.type === "case-ended" ? event.outcome.status : []));
  expect(ends).toEqual(["ok", "ok", "ok", "ok"]);
  expect(events.slice(0, -1).reduce(reduceRun, initialRunState).result.cases).toEqual(result.cases);
  expect(left).toEqual([]);
});

test("a case that does not fit even alone is the only one to fail", async () => {
  const { result } = await crowdedSlot((alive) => alive.includes("b"), 1)("a b c", { preset: "as-written" });
  expect(result).toMatchObject({
    limit: "memory",
    message: expect.stringContaining("this machine can spare"),
  });
  expect(result.cases.map(({ status }) => status)).toEqual(["ok", "limit", "ok"]);
  expect(result.cases.flatMap(({ samples }) => samples)).not.toContain(999);
});

test.each([
  [0, []],
  [1, ["warmup"]],
  [12, ["warmup", "measure"]],
])("cases whose further processes are crowded at turn %d end with their answer", async (turn, stages) => {
  const run = crowdedSlot((_alive, processes) => processes > 1, turn);
  const { result, events, samples, left } = await run("a b", { othersWait: () => false });
  expect([...new Set(samples.filter(({ value }) => value === 999).map(({ stage }) => stage))]).toEqual(
    stages,
  );
  expect(result).toMatchObject({ status: "ok", unsettled: "out-of-memory" });
  expect(events.flatMap((event) => (event.type === "case-ended" ? event.case : []))).toEqual(["A.a", "A.b"]);
  expect(events.slice(0, -1).reduce(reduceRun, initialRunState).result.cases).toEqual(result.cases);
  for (const item of result.cases) {
    expect(item.samples).not.toContain(999);
    expect([item.launches.length, Math.round(item.mean)]).toEqual([1, 10]);
  }
  expect(verdictsOf(result)).toMatchObject([{ outcome: "indistinguishable" }]);
  expect(left).toEqual([]);
});

test.each([
  ["1 1 2 2", [5, 5, 6, 6]],
  ["1 1 1 2", [5, 5, 5, 6]],
  ["1 2 2 2", [5, 6, 6, 6]],
  ["1 1 1", [5, 5, 6]],
  ["1 2", [5, 6]],
])("a split of the sizes %s keeps compared cases together where it can", (sizes, batches) => {
  const cases = sizes
    .split(" ")
    .map((size, index) => ({ info: { name: `${index}`, mode: "avgt", params: { size } } }));
  expect(splitBatch(cases, 5).map(({ info }) => info.batch)).toEqual(batches);
});
