import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { descendantsOf } from "../../sandbox-server/jail/process-tree";
import { defaultQueueSettings } from "../../sandbox-server/queue/settings";
import { post, readUntil, resultIn, runOn, submit, watch } from "../support/api";
import {
  endless,
  endlessProcesses,
  endlessWithChild,
  greeting,
  isAlive,
  isOutput,
  twoSums,
} from "../support/programs";
import { startServer, type Server } from "../support/server";

let server: Server;
beforeAll(async () => void (server = await startServer()));
afterAll(() => server.stop());

const ownGreeting = { ...greeting, own: true };
const stop = (run) => fetch(run, { method: "DELETE" });
const isQueued = (event) => event.type === "queued";

/** Starts a run that holds the queue until it is stopped. */
async function occupy(request = endless) {
  const run = await submit(server.url, request);
  const stream = watch(run);
  const received = await readUntil(stream, isOutput);
  expect(received.at(-1).event).toMatchObject({ text: expect.stringContaining("started") });
  return { run, stream };
}

test("health is ready, and both default runtimes are listed", async () => {
  expect(await server.ready()).toEqual({ status: "ready", isolation: "jail" });
  const runtimes = await (await fetch(`${server.url}/api/runtimes`)).json();
  expect(runtimes.map(({ id }) => id)).toEqual(expect.arrayContaining(["jdk-25", "dotnet-10"]));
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

test("a run whose watcher left lapses and is killed, while a waiting watcher is kept alive", async () => {
  const { run, stream } = await occupy(endlessWithChild);
  const processes = endlessProcesses(server.child.pid);
  expect(processes.filter(isAlive)).toHaveLength(2);
  await stream.return(undefined);

  const next = await (await fetch(`${await submit(server.url, greeting)}/events`)).text();
  expect(next).toMatch(/^id: 1\ndata: {"type":"queued","position":1,"seconds":\d+}\n\n(: alive\n\n)+id: 2\n/);
  expect(next).toContain('"status":"ok"');
  expect(processes.filter(isAlive)).toEqual([]);
  expect(resultIn(await readUntil(watch(run)))).toMatchObject({
    status: "cancelled",
    message: expect.stringContaining("nobody watched"),
  });
});

describe("the queue", () => {
  test("runs in order, updates positions, and lets a waiting run be cancelled", async () => {
    const { run } = await occupy();
    const waiting = [];
    for (let count = 0; count < 3; count++) waiting.push(await submit(server.url, ownGreeting));
    const streams = waiting.map((address) => readUntil(watch(address)));
    await stop(waiting[1]);
    await stop(run);

    const [first, cancelled, last] = await Promise.all(streams);
    const positions = (received) =>
      received
        .map(({ event }) => event)
        .filter(isQueued)
        .map(({ position }) => position);
    expect([first, cancelled, last].map(positions)).toEqual([[1], [2], [3, 2, 1]]);
    expect([first, cancelled, last].map((received) => resultIn(received).status)).toEqual([
      "ok",
      "cancelled",
      "ok",
    ]);
    expect(resultIn(first).time < resultIn(last).time).toBe(true);
  });

  test("answers 429 with Retry-After when full, and takes runs again once there is room", async () => {
    const { run } = await occupy();
    const waiting = await Promise.all(
      Array.from({ length: defaultQueueSettings.capacity.unnamed }, () => submit(server.url, ownGreeting)),
    );
    expect(new Set(waiting).size).toBe(waiting.length);

    const refused = await post(`${server.url}/api/runs`, ownGreeting);
    expect(refused.status).toBe(429);
    expect(Number(refused.headers.get("retry-after"))).toBeGreaterThan(0);
    expect(await refused.json()).toEqual({ message: expect.stringContaining("queue is full") });

    await Promise.all(waiting.map(stop));
    await stop(run);
    expect((await runOn(server.url, greeting)).status).toBe("ok");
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
