import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { RunFeed, type FollowedRun } from "../../src/components/sandbox/client/run-feed";
import { lastRun, rememberRun } from "../../src/components/storage/last-run";
import { progressOf } from "../../src/components/workbench/progress";
import { offerAfter } from "../../src/components/workbench/requests";
import * as select from "../../src/components/workbench/selectors";
import { followStream, StreamLost } from "../../src/core/event-stream";
import type { RunEvent } from "../../src/core/events";
import { answerKeyOf } from "../../src/core/going-on";
import { initialRunState, reduceRun, type RunState } from "../../src/core/reducer";
import type { Result } from "../../src/core/result";
import { endedRun } from "../../src/core/runs";
import { goingOn, stoppedAfter } from "../support/going-on";
import { heldRuns } from "./fake-sandbox";
import { resultOf } from "./results";
import { begin, example } from "./store-reader";

vi.mock("../../src/components/sandbox/load-client", () => import("./fake-sandbox"));
vi.mock("../../src/components/storage/load-run-database", () => import("./fake-database"));
vi.mock("../../src/core/event-stream", { spy: true });

function statesOf(events: RunEvent[]): RunState[] {
  let state = initialRunState;
  return events.map((event) => (state = reduceRun(state, event)));
}

const changesIn = <Value>(values: Value[]): Value[] => values.filter((value, at) => value !== values[at - 1]);

test("the status changes once as a run goes on, while the count and the bar move forward", () => {
  const events = goingOn({ processes: 30 }).flatMap((event): RunEvent[] =>
    event.type === "launch-ended" && event.case === "Fast"
      ? [event, { type: "phase", phase: "starting", progress: 1 }]
      : [event],
  );
  const steps = statesOf(events).slice(1).map(progressOf);
  expect(changesIn(steps.map(({ status }) => status))).toEqual(["Measuring", "Close: measuring again"]);
  expect(changesIn(steps.map(({ detail }) => detail)).slice(0, 2)).toEqual([
    "1 process so far.",
    "2 processes so far.",
  ]);
  const shares = changesIn(steps.map(({ share }) => share));
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.length).toBeGreaterThan(30);
  expect(shares.at(-1)).toBeLessThan(1);
});

test("verdicts are worked out once for each round of processes, and never halfway through its end", () => {
  const keys = statesOf(goingOn({ processes: 4 })).map(({ result }) => answerKeyOf(result));
  expect(changesIn(keys.filter(Boolean))).toHaveLength(4);
});

describe("the feed", () => {
  let reports: FollowedRun[];
  let feed: RunFeed;
  const send = (event: RunEvent) => vi.mocked(followStream).mock.lastCall[1].onData(JSON.stringify(event));

  beforeEach(() => {
    vi.useFakeTimers();
    vi.mocked(followStream).mockReturnValue(new Promise(() => {}));
    reports = [];
    feed = new RunFeed((run) => reports.push(run));
    feed.listen("http://sandbox.test", "id");
  });
  afterEach(() => void vi.useRealTimers());

  test("reports the first point at once, and later only as processes end", () => {
    const events = goingOn({ processes: 10, samples: 200 });
    events.slice(0, 3).forEach(send);
    expect(reports.at(-1).result.cases[0].samples).toHaveLength(1);
    for (const event of events.slice(3)) {
      send(event);
      vi.advanceTimersByTime(2.5);
    }
    const launches = reports.map(({ result }) => result.cases[0]?.launches.length);
    expect(launches.filter((count) => count > 3)).toEqual([4, 5, 6, 7, 8, 9, 10]);
  });

  test("after Stop, takes the sandbox's sealed result", () => {
    goingOn().forEach(send);
    feed.stop();
    expect(progressOf(reports.at(-1)).status).toBe("Stopping");
    send({ type: "done", result: { ...stoppedAfter(goingOn()), seal: "a.b" } });
    vi.runAllTimers();
    expect(reports.filter(({ phase }) => phase === "done")).toMatchObject([{ result: { seal: "a.b" } }]);
  });

  test("after Stop, keeps its own answer if the sandbox is silent", () => {
    goingOn().forEach(send);
    feed.stop();
    vi.runAllTimers();
    expect(reports.at(-1)).toMatchObject({ phase: "done", result: stoppedAfter(goingOn()) });
  });

  test("keeps the answer so far of a run that the sandbox has forgotten, and says why it ends", async () => {
    let refuse: (error: Error) => void;
    vi.mocked(followStream).mockReturnValue(new Promise((_resolve, reject) => (refuse = reject)));
    feed.listen("http://sandbox.test", "id");
    goingOn().forEach(send);
    refuse(new StreamLost("There is no such run.", 404));
    await vi.runAllTimersAsync();
    const { cases } = stoppedAfter(goingOn());
    expect(reports.at(-1).result).toMatchObject({
      fault: "server",
      message: expect.stringContaining("restarted"),
      cases,
    });
  });

  test("stops at once where there is no answer to wait for", () => {
    goingOn({ processes: 0 }).forEach(send);
    feed.stop();
    expect(reports.at(-1)).toMatchObject({ phase: "done", result: { status: "cancelled" } });
  });
});

test("a stopped run with an answer is listed, judged, shared, pinned and compared with", async () => {
  const reader = begin();
  const { cases } = stoppedAfter(goingOn());
  await reader.start();
  reader.finish(heldRuns()[0], { status: "cancelled", cases, seal: "a.b" });
  const [stopped] = reader.measured;
  expect(select.canBeShared(stopped)).toBe(true);
  expect(select.canBeShared({ ...stopped, seal: undefined })).toBe(false);
  reader.togglePin(0);
  await reader.start();
  reader.finish(heldRuns()[0], { cases, source: "B 1" });
  expect(select.displayOf(reader.store.state).previous.result).toBe(stopped);
  expect(select.ownRunsOf(reader.store.state, example)).toEqual([stopped]);

  rememberRun("", stopped);
  expect(lastRun.read().cases[1].samples).toEqual(cases[1].samples.filter((value) => value < 15));
});

test("an unsettled run offers its own request again, as far as the sandbox allows", () => {
  const request = { language: "java", source: "old", preset: "quick", methods: ["a", "b"] } as const;
  const runWith = (changes: Partial<Result>) => endedRun("id", "own", resultOf(changes));
  const offer = (changes: Partial<Result>, allowsLongRuns = true) =>
    offerAfter(
      { ...runWith(changes), request: { ...request, methods: [...request.methods] } },
      allowsLongRuns,
    )?.request;

  expect(offer({})).toBeUndefined();
  expect(offer({ unsettled: "others-waited" })).toEqual({ ...request, patient: true, own: true });
  expect(offer({ unsettled: "others-waited" }, false)).toEqual(request);
  expect(offer({ unsettled: "out-of-time" })).toEqual({ ...request, preset: "thorough" });
  expect(offer({ unsettled: "out-of-time" }, false)).toBeUndefined();
  expect(offer({ unsettled: "out-of-memory" })).toBeUndefined();
  expect(offer({ unsettled: "out-of-time", preset: "thorough" })).toBeUndefined();

  const setup = { source: "pinned", runtime: "jdk-21" as const, knobs: { heap: "1g" }, methods: ["a"] };
  expect(offerAfter(runWith({ ...setup, unsettled: "others-waited" }), true).request).toEqual({
    ...request,
    ...setup,
    patient: true,
    own: true,
  });
});
