import fc from "fast-check";
import { beforeEach, expect, test, vi } from "vitest";
import { setupOfDraft, type Edit } from "../../src/components/workbench/draft";
import { inspectionRequest, together, written } from "../../src/components/workbench/requests";
import { RunStore } from "../../src/components/workbench/run-store";
import * as select from "../../src/components/workbench/selectors";
import { recordingId } from "../../src/components/workbench/state";
import type { Example } from "../../src/core/example";
import type { RunRequest } from "../../src/core/request";
import type { Result } from "../../src/core/result";
import { hasEnded, pinnedResults } from "../../src/core/runs";
import { requestedSetups } from "../../src/core/setup";
import { mainText } from "../../src/core/source";
import { openBrowser, settle, tellOfOtherTab } from "./fake-browser";
import { heldRuns, loadClient, sandboxRuns, type FakeRun } from "./fake-sandbox";
import { resultOf, timedCase } from "./results";

vi.mock("../../src/components/sandbox/load-client", () => import("./fake-sandbox"));

/** A source here is a class's name and the nanoseconds that its one method takes. */
const example: Example = {
  id: "a/b",
  title: "",
  question: "",
  fileName: "",
  language: "java",
  source: "A 1",
};

function resultFor(request: RunRequest, time: string): Result {
  const setups = requestedSetups(request);
  const cases = setups.map(({ series, source }) => {
    const [name, cost] = mainText(source).split(" ");
    return timedCase(Number(cost), { class: name, series });
  });
  const compare = request.compare && setups.map((setup) => ({ series: setup.series, ...written(setup) }));
  const { source, runtime, knobs, preset } = request;
  const measured = request.goal === "inspect" ? [] : cases;
  return resultOf({ source, runtime, knobs, preset, compare, time, cases: measured, output: "printed" });
}

/** A reader in one tab, with their own account of what must be so. */
class Reader {
  store = new RunStore(example.id);
  /** The results with numbers, since the last reload. */
  measured: Result[] = [];
  pins: Result[] = [];
  typed?: string;
  private clock = 0;

  get setup() {
    return setupOfDraft(this.store.state.draft, example);
  }

  edit(edit: Edit): void {
    this.store.dispatch({ type: "edited", edit, example });
  }

  type(name: string): void {
    this.edit({ type: "type", text: (this.typed = `${name} ${++this.clock + 1}`) });
  }

  send(request: RunRequest): Promise<void> {
    void this.store.start({ address: "http://sandbox.test", request, page: "/" });
    return settle();
  }

  start = (changes?: Partial<RunRequest>) =>
    this.send({ language: example.language, preset: "quick", ...written(this.setup), ...changes });

  inspect = (result: Result) => this.send(inspectionRequest(result));

  finish(run: FakeRun, changes: Partial<Result> = {}): void {
    const result = { ...resultFor(run.request, new Date(++this.clock).toISOString()), ...changes };
    if (result.cases.length > 0) this.measured.push(result);
    run.emit({ type: "done", result });
  }

  async measure(changes?: Partial<RunRequest>): Promise<void> {
    await this.start(changes);
    this.finish(heldRuns()[0]);
  }

  listed(pick: number) {
    const runs = select.listedRuns(this.store.state);
    return runs[pick % runs.length];
  }

  togglePin(pick: number): void {
    const run = this.listed(pick);
    if (!run) return;
    const others = this.pins.filter(({ time }) => time !== run.state.result.time);
    this.pins = others.length < this.pins.length ? others : [...others, { ...run.state.result, output: "" }];
    this.store.dispatch({ type: "toggled-pin", id: run.id });
  }

  reload(): void {
    const { draft } = this.store.state;
    const waiting = heldRuns().filter(({ state, request }) => state.phase === "queued" && !request.goal);
    this.store.leave();
    this.store = new RunStore(example.id);
    this.store.resume();
    this.measured = [];
    expect([this.store.state.draft, heldRuns()]).toEqual([draft, waiting]);
  }
}

const withRun = (act: (run: FakeRun, reader: Reader) => void) => (reader: Reader) =>
  heldRuns().forEach((run) => act(run, reader));

const actions: Record<string, (reader: Reader, pick: number) => unknown> = {
  type: (reader, pick) => reader.type(pick % 4 ? "A" : "B"),
  turn: (reader, pick) =>
    reader.edit({ type: "settings", settings: { runtime: pick % 2 ? "jdk-17" : "jdk-25", knobs: {} } }),
  reset: (reader) => reader.edit({ type: "reset" }),
  undo: (reader) => reader.edit({ type: "undo" }),
  restore: (reader, pick) =>
    reader.listed(pick) && reader.edit({ type: "restore", text: reader.listed(pick).state.result.source }),
  run: (reader) => reader.start(),
  measure: (reader, pick) => reader.measure(pick % 5 ? {} : { preset: "smoke" }),
  together(reader) {
    const { old } = select.changeOf(select.displayOf(reader.store.state), reader.setup) ?? {};
    return old && reader.measure(together(old, reader.setup));
  },
  inspect(reader) {
    const { charted } = select.displayOf(reader.store.state);
    return charted && reader.inspect(charted);
  },
  queue: withRun((run) => run.state.phase === "sending" && run.emit({ type: "queued", position: 1 })),
  progress: withRun((run) => run.emit({ type: "phase", phase: "measuring" })),
  refuse: withRun((run) => run.state.phase === "sending" && run.refuse("The queue is full.")),
  finish: withRun((run, reader) => reader.finish(run)),
  fail: withRun((run, reader) => reader.finish(run, { status: "compile-error", cases: [] })),
  stop: (reader) => reader.store.stop(),
  pin: (reader, pick) => reader.togglePin(pick),
  view: (reader, pick) =>
    reader.store.dispatch({ type: "showed", id: reader.listed(pick)?.id ?? recordingId() }),
  reload: (reader) => reader.reload(),
};

const timesOf = (results: Result[]): string[] => results.map(({ time }) => time);

function checkRuns({ store: { state }, measured, pins }: Reader): void {
  const underWay = state.runs.filter((run) => !hasEnded(run));
  expect(underWay.length).toBeLessThan(2);
  expect(underWay.map(({ request }) => request)).toEqual(heldRuns().map(({ request }) => request));
  expect(new Set(state.runs.map(({ id }) => id)).size).toBe(state.runs.length);
  expect(pinnedResults(state.runs)).toEqual(pins);

  const listed = timesOf(select.listedRuns(state).map((run) => run.state.result));
  const promised = new Set(timesOf([...pins, ...measured.slice(-6)]));
  expect(listed).toEqual([...new Set(listed)].sort().reverse());
  expect(listed).toEqual(expect.arrayContaining([...promised]));
  // The run on show stays until the reader leaves it.
  expect(listed.length).toBeLessThanOrEqual(promised.size + 1);
  expect(state.runs.length).toBeLessThanOrEqual(promised.size + 4);
}

function checkDisplay({ store: { state }, pins }: Reader): void {
  const { shown, previous } = select.displayOf(state);
  if (!shown) return expect(state.shownId).toBe(recordingId());
  expect([shown.goal, shown.refusal]).toEqual(["measure", undefined]);
  const { time, cases, compare, status } = shown.state.result;
  expect(select.resultToShare(state)).toBe(
    hasEnded(shown) && status !== "cancelled" ? shown.state.result : undefined,
  );
  if (cases.length === 0) return;

  // A result's last case is of the source that was in the editor.
  const fits = (other: Result) =>
    !compare && other.time < time && other.preset !== "smoke" && other.cases.at(-1).class === cases[0].class;
  const before =
    pins.findLast(fits) ??
    select
      .listedRuns(state)
      .map((run) => run.state.result)
      .find(fits);
  expect(previous?.result.time).toBe(before?.time);
  expect(previous?.result.cases.map(({ mean }) => mean)).toEqual(before && [before.cases.at(-1).mean]);
}

function checkClaims({ store: { state }, measured }: Reader): void {
  const own = select.ownRunOf(state, example);
  const isTheBooks = ({ source, runtime, compare }: Result) =>
    source === example.source && runtime === "jdk-25" && !compare;
  // A stored pin has lost its output, so nothing may be judged on it.
  if (own) expect([isTheBooks(own), own.output]).toEqual([true, "printed"]);
  else expect(measured.slice(-6).filter(isTheBooks)).toEqual([]);
}

function begin(): Reader {
  openBrowser();
  sandboxRuns.length = 0;
  return new Reader();
}

let reader: Reader;
beforeEach(() => void (reader = begin()));

test("in any order of actions, the list, the pins, the previous run and the sandbox agree", async () => {
  const names = fc.constantFrom(...Object.keys(actions), "type", "measure", "measure", "measure", "pin");
  const steps = fc.array(fc.tuple(names, fc.nat(20)), { maxLength: 50, size: "max" });
  const property = fc.asyncProperty(steps, async (chosen) => {
    reader = begin();
    for (const [name, pick] of chosen) {
      await actions[name](reader, pick);
      await settle();
      for (const check of [checkRuns, checkDisplay, checkClaims]) check(reader);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});

test("no mix of resets, restores, undos and reloads loses what was typed", async () => {
  const names = fc.constantFrom("type", "turn", "reset", "restore", "undo", "measure", "reload");
  const property = fc.asyncProperty(
    fc.array(fc.tuple(names, fc.nat(20)), { maxLength: 10, size: "max" }),
    async (chosen) => {
      reader = begin();
      for (const [name, pick] of chosen) await actions[name](reader, pick);
      const { draft } = reader.store.state;
      if (reader.typed)
        expect([draft, ...draft.setAside].map(({ source }) => source)).toContain(reader.typed);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test("a refusal says why, brings back what was on show, and goes when the reader moves on", async () => {
  await reader.measure();
  const { shownId } = reader.store.state;
  await reader.start();
  heldRuns()[0].refuse("The queue is full.");
  await settle();
  const { state } = reader.store;
  expect([select.refusalOf(state), state.shownId, select.latestRun(state).id]).toEqual([
    "The queue is full.",
    shownId,
    shownId,
  ]);
  reader.store.dispatch({ type: "showed", id: recordingId() });
  expect(select.refusalOf(reader.store.state)).toBeUndefined();
});

test("without a sandbox, a run is refused and still lifts the cover of a guess", async () => {
  expect(select.hasSeenNoRun(reader.store.state)).toBe(true);
  expect(await reader.store.start({ request: example, page: "/" })).toBe(false);
  const { state } = reader.store;
  expect([select.refusalOf(state), select.hasSeenNoRun(state)]).toEqual([
    expect.stringContaining("needs a sandbox"),
    false,
  ]);
});

test("listings belong to their result, and give way to a measurement, another view and another page", async () => {
  await reader.measure();
  const [result] = reader.measured;
  const leavePage = reader.store.view();
  const showRecording = () => reader.store.dispatch({ type: "showed", id: recordingId() });
  for (const interrupt of [() => reader.measure(), showRecording, leavePage]) {
    await reader.inspect(result);
    expect(select.inspectionOf(reader.store.state, result).state.phase).toBe("sending");
    expect(select.inspectionOf(reader.store.state, { ...result, source: "B 2" })).toBeUndefined();
    await interrupt();
    expect([heldRuns(), select.inspectionOf(reader.store.state, result)]).toEqual([[], undefined]);
  }
  expect(reader.store.isElsewhere).toBe(false);

  await reader.start();
  await reader.inspect(result);
  expect(heldRuns().map(({ request }) => request.goal)).toEqual([undefined]);
});

test("listings are still gathered when another run of the same source is shown", async () => {
  await reader.measure();
  await reader.measure();
  await reader.inspect(reader.measured[1]);
  actions.view(reader, 1);
  expect(select.inspectionProgress(reader.store.state, reader.measured[0])).toMatchObject({ loading: true });
});

test("the listings of an earlier result say that they wait for the measurement", async () => {
  await reader.measure();
  const progress = () => select.inspectionProgress(reader.store.state, reader.measured[0]);
  await reader.start();
  actions.view(reader, 0);
  expect(progress().problem).toContain("once the run has ended");
  reader.finish(heldRuns()[0]);
  expect(progress()).toBeUndefined();
});

test("a run that ends on another page is pointed to until it has been seen", async () => {
  const leavePage = reader.store.view();
  await reader.start();
  expect(reader.store.isElsewhere).toBe(false);
  leavePage();
  reader.finish(heldRuns()[0]);
  expect(reader.store.isElsewhere).toBe(true);
  reader.store.view()();
  expect(reader.store.isElsewhere).toBe(false);
});

test("two tabs share the draft and the pins", async () => {
  const other = new RunStore(example.id);
  reader.type("A");
  await reader.measure();
  for (const count of [1, 0]) {
    reader.togglePin(0);
    for (const name of ["draft", "pins"]) tellOfOtherTab(`benchbook:${name}:${example.id}`);
    await settle();
    expect([other.state.draft.source, select.listedRuns(other.state).length]).toEqual([reader.typed, count]);
    expect(select.listedRuns(reader.store.state)).toHaveLength(1);
  }
});

test.each(["view", "run"])("pins that could not be read at first are read with the next %s", async (next) => {
  await reader.measure();
  reader.togglePin(0);
  loadClient.mockRejectedValueOnce(new Error("The connection dropped."));
  reader.reload();
  await settle();
  expect(reader.store.state.runs).toEqual([]);
  if (next === "view") reader.store.view();
  else await reader.start();
  await settle();
  expect(pinnedResults(reader.store.state.runs)).toEqual(reader.pins);
});

test("a draft that the browser refuses stays in the editor, and says that it is not saved", () => {
  localStorage.setItem = () => {
    throw new Error("The quota has been exceeded.");
  };
  reader.type("A");
  expect([reader.store.state.draft.source, reader.store.isDraftSaved]).toEqual([reader.typed, false]);
});
