import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sum } from "d3-array";
import { expect, it, onTestFinished } from "vitest";
import { spells } from "../../bench/differences/spells";
import { planRounds } from "../../bench/trials/plan";
import { openRecord } from "../../bench/trials/record";
import { runOf, type Arrival } from "../../bench/trials/run";
import { judgeScores, scheduleFor } from "../../bench/trials/stock-jmh";
import { around, caseOf, resultOf } from "../core/cases";

it("adds to a record across sittings, and keeps trials apart", () => {
  const folder = mkdtempSync(join(tmpdir(), "record-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const open = (trial: string) => openRecord<{ value: number }>(join(folder, "new/record.jsonl"), trial);
  open("one").add({ value: 1 });
  open("other").add({ value: 2 });
  open("one").add({ value: 3 });

  expect(open("one").entries.map(({ value }) => value)).toEqual([1, 3]);
});

it("lets the lists take turns, and goes on with the tasks that ran least", () => {
  const lists = [
    ["a1", "a2", "a3"],
    ["b1", "b2", "b3"],
  ];

  expect(planRounds(lists, (task) => Number(task === "a1"), { rounds: 2, calls: 2 })).toEqual([
    ["a2", "b1", "a3", "b2"],
    ["b3", "a1", "a2", "b1"],
  ]);
  expect(planRounds([], () => 0, { rounds: 1 })).toEqual([[]]);
});

it("keeps the second case's ratio, the quiet mean of each process and the cost of a turn", () => {
  const first = caseOf("first", [...around(100), 900, 900, ...around(102)], {
    launches: [12, 10],
    disturbed: [10, 11],
  });
  const second = caseOf("second", [...around(200), ...around(204).slice(2)], { launches: [10, 8] });
  const arrival = (at: number, launch: number, stage: Arrival["stage"] = "measure") => ({
    at,
    launch,
    stage,
    nanoseconds: 2e6,
  });
  const arrivals = [arrival(0, 0, "warmup"), arrival(50, 0), arrival(53, 0), arrival(57, 0), arrival(400, 1)];
  const run = runOf(resultOf([first, second]), 3, arrivals);

  expect(run).toMatchObject({ outcome: "slower", disturbed: 2 / 40, turnCostMs: 1.5 });
  expect(run.ratio?.value).toBeCloseTo(2, 1);
  expect(run.cases.map(({ quietMeans }) => quietMeans.map(Math.round))).toEqual([[100, 102], [200]]);
  expect(runOf(resultOf([{ ...first, slowdown: 1.5 }]), 3, []).disturbed).toBe(1);
  expect(runOf(resultOf([first, second], { status: "failed" }), 3, []).outcome).toBeUndefined();
});

it.each([3, 11, 28, 90])("gives stock JMH most of %i s for its iterations", (seconds) => {
  const { forks, warmups, iterations, milliseconds } = scheduleFor(seconds);
  const share = (2 * forks * (warmups + iterations) * milliseconds) / 1000 / seconds;

  expect(share).toBeGreaterThan(0.55);
  expect(share).toBeLessThan(1);
});

it("lets stock JMH call a difference only where its intervals are apart", () => {
  const against = (score: number) => judgeScores({ score: 100, scoreError: 3 }, { score, scoreError: 4 });

  expect([92, 106, 108].map((score) => against(score).outcome)).toEqual([
    "faster",
    "indistinguishable",
    "slower",
  ]);
  expect(against(100).ratio).toEqual({ value: 1, low: 0.95, high: 1.05 });
});

it("disturbs for half of the time, in the same spells for the same seed", () => {
  const take = (seed: number) => {
    const source = spells(seed);
    return Array.from({ length: 2000 }, () => source.next().value);
  };
  const all = take(1);
  const shareOf = (cores: string) =>
    sum(all, (spell) => (spell.cores === cores ? spell.milliseconds : 0)) /
    sum(all, (spell) => spell.milliseconds);

  expect(take(1)).toEqual(all);
  expect(take(2)).not.toEqual(all);
  expect(all.every(({ milliseconds }) => milliseconds >= 100 && milliseconds <= 3000)).toBe(true);
  expect(shareOf("none")).toBeCloseTo(0.5, 1);
  expect(shareOf("all")).toBeCloseTo(0.25, 1);
});
