import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { followStream, StreamLost } from "../../src/core/event-stream";

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  vi.spyOn(Math, "random").mockReturnValue(0.5);
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

function stream(text, { staysOpen = false } = {}) {
  const body = new ReadableStream({
    start(controller) {
      controller.enqueue(new TextEncoder().encode(text));
      if (!staysOpen) controller.close();
    },
  });
  return new Response(body, { headers: { "content-type": "text/event-stream; charset=utf-8" } });
}

/** Gives the answers in turn, and after them behaves like a server that is down. */
function follow(answers, options = {}) {
  const stop = new AbortController();
  const seen = { data: [], connections: [], resumedFrom: [], outcome: "open" };
  followStream("http://127.0.0.1/events", {
    signal: stop.signal,
    onData: (data) => (seen.data.push(data), data === "last" && stop.abort()),
    onConnection: (isConnected) => seen.connections.push(isConnected),
    async fetch(_url, { headers }) {
      seen.resumedFrom.push(headers["Last-Event-ID"]);
      return answers.shift() ?? Promise.reject(new Error("Connection refused"));
    },
    ...options,
  }).then(
    () => (seen.outcome = "stopped"),
    (error) => (seen.outcome = error),
  );
  return seen;
}

const pass = (seconds) => vi.advanceTimersByTimeAsync(seconds * 1000);

test("a dropped stream resumes after its last event, through a proxy's errors, and ends with its signal", async () => {
  const seen = follow([
    stream("id: 1\ndata: a\n\nid: 2\ndata: cut of"),
    new Response("Bad gateway", { status: 502 }),
    Response.json({ message: "Too many" }, { status: 429 }),
    stream("id: 2\ndata: last\n\nid: 3\ndata: too late\n\n"),
  ]);
  await pass(20);
  expect(seen).toEqual({
    data: ["a", "last"],
    connections: [true, false, false, false, true],
    resumedFrom: [undefined, "1", "1", "1"],
    outcome: "stopped",
  });
  expect(vi.getTimerCount()).toBe(0);
});

test("a silent stream is opened again", async () => {
  const seen = follow([stream("id: 7\ndata: a\n\n", { staysOpen: true }), stream("data: last\n\n")]);
  await pass(19);
  expect(seen.connections).toEqual([true]);
  await pass(4);
  expect(seen).toMatchObject({ data: ["a", "last"], resumedFrom: [undefined, "7"], outcome: "stopped" });
  expect(seen.connections).toEqual([true, false, true]);
});

test("a refusal that may pass is given as the reason for reconnecting, for as long as it holds", async () => {
  const onConnection = vi.fn();
  follow([Response.json({ message: "Too many screens." }, { status: 429 })], { onConnection });
  await pass(3);
  expect(onConnection.mock.calls).toEqual([
    [false, "Too many screens."],
    [false, undefined],
  ]);
});

test("a new attempt waits for Retry-After, and then for a random time", async () => {
  const busy = () => Response.json({}, { status: 429, headers: { "retry-after": "7" } });
  vi.mocked(Math.random).mockReturnValueOnce(0).mockReturnValueOnce(0.99);
  const readers = [follow([busy()]), follow([busy()])];
  const attempts = [];
  for (const seconds of [6.5, 1, 1.49]) {
    await pass(seconds);
    attempts.push(readers.map(({ resumedFrom }) => resumedFrom.length).sort());
  }
  expect(attempts).toEqual([
    [1, 1],
    [1, 2],
    [2, 2],
  ]);
});

test("an event that takes a minute to arrive is no silence", async () => {
  const { readable, writable } = new TransformStream();
  const wire = writable.getWriter();
  const seen = follow([new Response(readable, { headers: { "content-type": "text/event-stream" } })]);
  for (const part of ["data: ", "la", "st", "\n\n"]) {
    await pass(15);
    void wire.write(new TextEncoder().encode(part));
  }
  await pass(1);
  expect(seen).toEqual({ data: ["last"], connections: [true], resumedFrom: [undefined], outcome: "stopped" });
});

test("keep-alives hold a stream open, and are not passed on", async () => {
  const { readable, writable } = new TransformStream();
  const wire = writable.getWriter();
  const seen = follow([new Response(readable, { headers: { "content-type": "text/event-stream" } })]);
  for (let beats = 0; beats < 6; beats++) {
    await pass(10);
    void wire.write(new TextEncoder().encode('event: alive\ndata: {"type":"alive"}\n\n'));
  }
  expect(seen).toMatchObject({ data: [], connections: [true], outcome: "open" });
});

test.each([
  ["a refusal", () => Response.json({ message: "No such run." }, { status: 404 }), "No such run."],
  ["a page in place of a stream", () => new Response("<html>"), undefined],
  ["an answer with no content", () => new Response(null, { status: 204 }), undefined],
])("%s ends the stream for good", async (_what, answer, reason) => {
  const seen = follow([answer()]);
  await pass(10);
  expect(seen.outcome).toBeInstanceOf(StreamLost);
  expect([seen.outcome.reason, seen.resumedFrom.length, vi.getTimerCount()]).toEqual([reason, 1, 0]);
});

test("reconnecting ends at its limit, if it has one", async () => {
  const [limited, patient] = [follow([], { reconnectSeconds: 30 }), follow([])];
  await pass(29);
  expect(limited.outcome).toBe("open");
  await pass(2);
  expect([limited.outcome, patient.outcome]).toEqual([expect.any(StreamLost), "open"]);
});

test("an event that cannot be read ends the stream with that error", async () => {
  const seen = follow([stream("data: {\n\n")], { onData: JSON.parse });
  await pass(10);
  expect([seen.outcome, seen.resumedFrom.length]).toEqual([expect.any(SyntaxError), 1]);
});
