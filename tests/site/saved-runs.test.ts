import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { unsaved } from "../../src/components/storage/unsaved";
import { beforeWords } from "../../src/components/workbench/before-words";
import { isNearLimit, MAX_MEGABYTES, MAX_RUNS } from "../../src/components/workbench/history-limit";
import { RunStore } from "../../src/components/workbench/run-store";
import * as select from "../../src/components/workbench/selectors";
import { settle } from "./fake-browser";
import { database } from "./fake-database";
import { heldRuns, loadClient, sandboxRuns } from "./fake-sandbox";
import { alone } from "./results";
import { begin, example, Reader } from "./store-reader";

vi.mock("../../src/components/sandbox/load-client", () => import("./fake-sandbox"));
vi.mock("../../src/components/storage/load-run-database", () => import("./fake-database"));

let reader: Reader;
beforeEach(() => {
  reader = begin();
  unsaved.remove(`runs:${example.id}`);
});

const resultsOf = ({ state }: RunStore) =>
  select
    .listedRuns(state)
    .map((run) => run.state.result)
    .reverse();
const offered = () => unsaved.read().map(({ text }) => JSON.parse(text));

test("after a reload every run is back, with the one on show and the same sentence about “before”", async () => {
  for (let count = 0; count < 8; count++) {
    reader.type("A");
    await reader.measure();
  }
  reader.togglePin(6);
  reader.store.dispatch({ type: "showed", id: reader.listed(2).id });
  const sentence = ({ state }: RunStore) => beforeWords(select.displayOf(state), state.runs, example);
  const before = sentence(reader.store);
  expect(before).toContain("which you pinned");
  await reader.reload();
  expect([resultsOf(reader.store), sentence(reader.store)]).toEqual([reader.measured, before]);
});

test("a run that only printed is kept, and one that did not compile is not", async () => {
  for (const changes of [{}, { status: "compile-error", output: "" } as const]) {
    await reader.start();
    reader.finish(heldRuns()[0], { cases: [], ...changes });
  }
  await reader.reload();
  expect(resultsOf(reader.store)).toMatchObject([{ output: "printed" }]);
});

test("a reload takes up a run that is measuring, and one that has ended but is not yet saved", async () => {
  await reader.start();
  heldRuns()[0].emit({ type: "phase", phase: "measuring" });
  await reader.reload();
  expect(select.latestRun(reader.store.state).state.phase).toBe("measuring");

  database.gate = new Promise(() => {});
  reader.finish(heldRuns()[0]);
  await settle();
  database.gate = undefined;
  for (let count = 0; count < 2; count++) await reader.reload();
  expect([resultsOf(reader.store), sandboxRuns.length]).toEqual([reader.measured, 1]);
});

test("two tabs that run, pin and remove at once lose nothing of each other's", async () => {
  const other = new Reader(1000);
  await Promise.all([reader.start(), other.start()]);
  heldRuns().forEach((run, index) => [reader, other][index].finish(run));
  await other.measure();
  await settle();
  reader.togglePin(2);
  other.store.dispatch({ type: "removed", ids: [other.listed(0).id] });
  await settle();
  for (const { store } of [reader, other]) {
    expect(resultsOf(store)).toEqual([reader.measured[0], other.measured[0]]);
    expect(store.state.runs.map(({ pinned }) => pinned)).toEqual([1, undefined]);
  }
});

test("at the limit the oldest run that is not pinned goes, after a warning, and can be put back", async () => {
  const warned = [];
  for (let count = 0; count < MAX_RUNS + 1; count++) {
    await reader.measure();
    if (count === 0) reader.togglePin(0);
    warned.push(isNearLimit(reader.store.state.runs));
  }
  expect([warned[50], warned[90], reader.store.state.removal]).toEqual([false, true, undefined]);
  await reader.measure();
  await settle();
  const { isOverLimit, runs } = reader.store.state.removal;
  expect([isOverLimit, runs.map(({ state }) => state.result)]).toEqual([true, [reader.measured[1]]]);
  expect(database.records.size).toBe(MAX_RUNS + 1);
  reader.store.dispatch({ type: "put-back" });
  await reader.reload();
  expect(resultsOf(reader.store)).toEqual(reader.measured);
});

test("large runs reach the limit sooner, and the newest stays whatever its size", async () => {
  const counts = [];
  for (const share of [0.4, 0.4, 0.4, 1.1]) {
    await reader.start();
    reader.finish(heldRuns()[0], { output: "x".repeat(share * MAX_MEGABYTES * 1e6) });
    counts.push(resultsOf(reader.store).length);
  }
  expect(counts).toEqual([1, 2, 2, 1]);
});

test("a run that the database refuses stays on the page and is offered, until a removal makes room", async () => {
  database.room = 1;
  for (let count = 0; count < 2; count++) await reader.measure();
  reader.store.view();
  await settle();
  expect([resultsOf(reader.store), offered()]).toEqual([reader.measured, [reader.measured[1]]]);
  reader.store.dispatch({ type: "removed", ids: [reader.listed(1).id] });
  await reader.reload();
  expect([resultsOf(reader.store), offered()]).toEqual([[reader.measured[1]], []]);
});

test("a browser that refuses a channel to other tabs still runs, and offers what it cannot save", async () => {
  window.BroadcastChannel = function () {
    throw new DOMException("The operation is insecure.", "SecurityError");
  };
  database.room = 0;
  reader = new Reader();
  await reader.measure();
  await settle();
  expect([resultsOf(reader.store), offered()]).toEqual([reader.measured, reader.measured]);
});

test("a database that does not answer counts as refusing, until it does", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  let answer: () => void;
  database.gate = new Promise((resolve) => (answer = resolve));
  await reader.measure();
  vi.runAllTimers();
  expect(offered()).toEqual(reader.measured);
  answer();
  await settle();
  expect(offered()).toEqual([]);
});

test.each(["view", "run"])("runs that could not be read at first are read with the next %s", async (next) => {
  await reader.measure();
  await settle();
  loadClient.mockRejectedValueOnce(new Error("The connection dropped."));
  await reader.reload();
  expect(reader.store.state.runs).toEqual([]);
  if (next === "view") reader.store.view();
  else await reader.start();
  await settle();
  expect(resultsOf(reader.store)).toEqual(reader.measured);
});

test("old pins that the database has no room for can still be unpinned and removed for good", async () => {
  const value = [1, 2, 3].map((day) => alone(day, { time: `2026-01-0${day}T00:00:00.000Z` }));
  localStorage.setItem(`benchbook:pins:${example.id}`, JSON.stringify({ version: 1, value }));
  database.room = 1;
  await reader.reload();
  reader.togglePin(2);
  reader.remove(1);
  await reader.reload();
  expect(resultsOf(reader.store)).toEqual([value[0], value[2]]);
  expect(reader.store.state.runs.map(({ pinned }) => pinned !== undefined)).toEqual([false, true]);
});

test("a record that cannot be read is left alone, and costs no other", async () => {
  database.records.set(`${example.id},later`, { json: '{"version":2}' });
  await reader.measure();
  await reader.reload();
  expect([resultsOf(reader.store), database.records.size]).toEqual([reader.measured, 2]);
});
