import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { descendantsOf } from "../../sandbox-server/jail/process-tree";
import { post, readUntil, resultIn, runOn, submit, watch } from "../support/api";
import {
  javaMain,
  endless,
  endlessProcesses,
  endlessWithChild,
  equalWaits,
  greeting,
  isAlive,
  isOutput,
  twoSums,
} from "../support/programs";
import { openRoomOn } from "../support/rooms";
import { startServer, type Server } from "../support/server";

let server: Server;
beforeAll(async () => void (server = await startServer()));
afterAll(() => server.stop());

const stop = (run) => fetch(run, { method: "DELETE" });
const isQueued = (event) => event.type === "queued";

/** Starts a run that holds the queue until it is stopped. */
async function occupy(request) {
  const run = await submit(server.url, request);
  const stream = watch(run);
  const received = await readUntil(stream, isOutput);
  expect(received.at(-1).event).toMatchObject({ text: expect.stringContaining("started") });
  return { run, stream };
}

test("it listens on loopback, is ready, and lists both default runtimes", async () => {
  expect(new URL(server.url).hostname).toBe("127.0.0.1");
  expect(await server.ready()).toEqual({ status: "ready", isolation: "jail" });
  const runtimes = await (await fetch(`${server.url}/api/runtimes`)).json();
  expect(runtimes.map(({ id }) => id)).toEqual(expect.arrayContaining(["jdk-25", "dotnet-10"]));
});

test("it refuses another site's page and a bad request", async () => {
  const runs = `${server.url}/api/runs`;
  expect((await post(runs, greeting, { headers: { origin: "https://other.example" } })).status).toBe(403);
  expect((await post(runs, { language: "java" })).status).toBe(400);
});

test("a close comparison ends at its first answer once another run waits, and Stop keeps an answer", async () => {
  const answered = Array(2).fill({ status: "ok", mean: expect.any(Number) });
  const first = watch(await submit(server.url, equalWaits));
  await readUntil(first, (event) => event.type === "started");
  const second = await submit(server.url, { ...equalWaits, preset: "thorough" });
  const stream = watch(second);
  await readUntil(stream, isQueued);
  expect(resultIn(await readUntil(first))).toMatchObject({
    status: "ok",
    unsettled: "others-waited",
    cases: answered,
  });

  await readUntil(stream, (event) => event.type === "sample" && event.launch > 0);
  await stop(second);
  expect(resultIn(await readUntil(stream))).toMatchObject({ status: "cancelled", cases: answered });
});

test("a dropped stream resumes with nothing lost or repeated, and replays after the end", async () => {
  const run = await submit(server.url, twoSums);
  const dropped = watch(run);
  const before = await readUntil(dropped, (event) => event.type === "sample");
  await dropped.return(undefined);
  const whole = [...before, ...(await readUntil(watch(run, before.at(-1).id)))];

  expect(whole.map(({ id }) => id)).toEqual(whole.map((_, index) => index + 1));
  const { status, cases } = resultIn(whole);
  expect(status).toBe("ok");
  const measured = whole.filter(({ event }) => event.type === "sample" && event.stage === "measure");
  expect(measured).toHaveLength(cases[0].samples.length + cases[1].samples.length);

  expect(await readUntil(watch(run))).toEqual(whole);
  const past = await fetch(`${run}/events`, { headers: { "last-event-id": String(whole.length) } });
  expect(past.status).toBe(204);
  expect((await stop(run)).status).toBe(204);
  expect(await readUntil(watch(run))).toEqual(whole);
});

test("Stop kills the whole process tree, and the next run works", async () => {
  const { run, stream } = await occupy(endlessWithChild);
  const processes = endlessProcesses(server.child.pid);
  expect(processes.filter(isAlive)).toHaveLength(2);

  const labelledAsJson = await fetch(run, {
    method: "DELETE",
    headers: { "content-type": "application/json" },
  });
  expect(labelledAsJson.status).toBe(204);
  expect(resultIn(await readUntil(stream))).toMatchObject({ status: "cancelled", output: "started\n" });
  await expect.poll(() => processes.filter(isAlive), { timeout: 10_000 }).toEqual([]);
  expect(await runOn(server.url, greeting)).toMatchObject({ status: "ok", output: "hello\n" });
});

describe("the editor's routes", () => {
  const mistyped = javaMain('int count = "three";');
  const check = (request) => post(`${server.url}/api/diagnostics`, request);

  test("give the real compilers' diagnostics at the reader's lines", async () => {
    expect(await (await check(mistyped)).json()).toMatchObject({
      diagnostics: [{ line: 3, severity: "error" }],
    });
    const { diagnostics } = await (
      await check({ language: "csharp", source: '\nint count = "three";' })
    ).json();
    expect(diagnostics).toContainEqual(expect.objectContaining({ line: 2, severity: "error" }));
    expect(await (await check(greeting)).json()).toEqual({ diagnostics: [] });
  });

  test("complete the members of a C# value", async () => {
    const request = { language: "csharp", source: 'var text = "abc";\ntext.', line: 2, column: 6 };
    const { completions } = await (await post(`${server.url}/api/completions`, request)).json();
    expect(completions).toContainEqual(expect.objectContaining({ label: "Length", kind: "property" }));
  });
});

test("a room's reveal is measured here in a link, by its run's id and by its seal", async () => {
  const request = { ...twoSums, preset: "smoke" };
  const { command, screen } = await openRoomOn(
    () => server.url,
    [{ title: "Sums", text: "", request, choices: ["Few", "Many"] }],
  );
  const seen = await screen();
  // The run's id is on the screens only until its result replaces it, so the reveal is made to wait.
  const { run } = await occupy(endless);
  await command({ action: "reveal" });
  await expect.poll(() => seen.reveal.reveal?.watchId).toBeDefined();
  const runId = seen.reveal.reveal.watchId;
  await stop(run);
  const pin = resultIn(await readUntil(watch(`${server.url}/api/runs/${runId}`)));
  await expect.poll(() => seen.reveal.reveal.result).toMatchObject({ status: "ok", cases: pin.cases });

  const { id } = await (await post(`${server.url}/api/links`, { ...request, runId, pins: [pin] })).json();
  const kept = { measuredHere: true, sourceEdited: false, cases: pin.cases };
  expect(await (await fetch(`${server.url}/api/links/${id}`)).json()).toMatchObject({
    result: kept,
    pins: [kept],
  });
});

// Last, since it ends the server.
test("shutdown gives every watcher its done, exits with 0 and leaves no process", async () => {
  const { stream } = await occupy(endlessWithChild);
  const waiting = watch(await submit(server.url, greeting));
  await readUntil(waiting, isQueued);
  const processes = descendantsOf(server.child.pid);
  const exit = server.stop("SIGINT");

  for (const received of await Promise.all([readUntil(stream), readUntil(waiting)])) {
    expect(resultIn(received)).toMatchObject({
      status: "cancelled",
      message: expect.stringContaining("shutting down"),
    });
  }
  expect((await exit).code).toBe(0);
  await expect.poll(() => processes.filter(isAlive), { timeout: 10_000 }).toEqual([]);
});
