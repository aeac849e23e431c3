import { once } from "node:events";
import { get } from "node:http";
import { expect, onTestFinished, test, vi } from "vitest";
import { patiently } from "../queue/support";
import { post, readUntil, resultIn, submit, watch } from "../support/api";
import { greeting } from "../support/programs";
import { expectRefusal, startApp } from "./start-app";

const ownGreeting = { ...greeting, own: true };
const stop = (run) => fetch(run, { method: "DELETE" });

test("runs go in order, positions are updated, and a waiting run can be cancelled", async () => {
  const { url, nth } = await startApp();
  const runs = [];
  for (const source of ["running", "first", "cancelled", "last"])
    runs.push(await submit(url, { ...greeting, source }));
  const streams = runs.slice(1).map((run) => readUntil(watch(run)));
  await stop(runs[2]);
  await stop(runs[0]);
  for (const index of [1, 2]) (await nth(index)).end();

  const received = await Promise.all(streams);
  expect(received.map((all) => all.flatMap(({ event }) => event.position ?? []))).toEqual([
    [1],
    [2],
    [3, 2, 1],
  ]);
  expect(received.map(resultIn)).toMatchObject([
    { status: "ok", source: "first" },
    { status: "cancelled" },
    { status: "ok", source: "last" },
  ]);
});

test("a full queue answers 429 with Retry-After, and takes runs again once one has gone", async () => {
  const { url } = await startApp({ limits: { waitingRunsPerAddress: 4 } });
  const runs = [];
  for (let count = 0; count < 3; count++) runs.push(await submit(url, ownGreeting));
  expect(new Set(runs).size).toBe(3);

  const refused = await post(`${url}/api/runs`, ownGreeting);
  expect(Number(refused.headers.get("retry-after"))).toBeGreaterThan(0);
  await expectRefusal(refused, 429, /queue is full/);
  await stop(runs[2]);
  expect((await post(`${url}/api/runs`, ownGreeting)).status).toBe(202);
});

test("refused runs cost their class nothing, and are told to come back at different times", async () => {
  const { url } = await startApp({ limits: { waitingRuns: 1, runsPerMinutePerAddress: 10 } });
  for (const source of ["running", "waiting"]) await submit(url, { ...greeting, source });
  const waits = new Set();
  for (let student = 0; student < 40; student++) {
    const refused = await post(`${url}/api/runs`, { ...ownGreeting, browser: `student ${student}` });
    waits.add(refused.headers.get("retry-after"));
    await expectRefusal(refused, 429, /queue is full/);
  }
  expect(waits.size).toBeGreaterThan(1);
  await submit(url, { ...greeting, source: "running", browser: "newcomer" });
});

test("a run whose watcher hung up lapses, while a waiting watcher is kept alive", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval", "performance"] });
  onTestFinished(() => void vi.useRealTimers());
  const { url, app, started } = await startApp();
  const run = await submit(url, ownGreeting);
  const arrival = once(app.server, "request");
  const [dropped] = await once(get(`${run}/events`), "response");
  const [, answer] = await arrival;
  const waiting = await fetch(`${await submit(url, ownGreeting)}/events`);
  await vi.advanceTimersByTimeAsync(40_000);
  expect(started).toHaveLength(1);

  dropped.destroy();
  await once(answer, "close");
  await vi.advanceTimersByTimeAsync(32_000);
  started[1].end();
  expect(await waiting.text()).toMatch(
    /^id: 1\ndata: {"type":"queued","position":1,"seconds":\d+}\n\n(event: alive\ndata: {"type":"alive"}\n\n){7}id: 2\n.*"status":"ok"/,
  );
  expect(resultIn(await readUntil(watch(run)))).toMatchObject({
    status: "cancelled",
    message: expect.stringContaining("nobody watched"),
  });
});

test("a watcher that reads nothing holds no backlog, and is dropped when the run is forgotten", async () => {
  const { url, app, started } = await startApp({ queue: { keepMs: 1 } });
  const run = await submit(url, greeting);
  for (let count = 0; count < 400; count++) started[0].emit({ type: "output", text: "x".repeat(100_000) });
  const arrival = once(app.server, "request");
  get(`${run}/events`, (response) => response.pause().on("error", () => {}));
  const [, { socket }] = await arrival;

  let written = -1;
  await expect
    .poll(() => written === (written = socket.bytesWritten) && written > 0, { timeout: 30_000 })
    .toBe(true);
  expect(socket.writableLength).toBeLessThan(500_000);
  started[0].end();
  await expect.poll(() => socket.destroyed, patiently).toBe(true);
});
