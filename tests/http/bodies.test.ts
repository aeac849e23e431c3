import fc from "fast-check";
import { once } from "node:events";
import { request } from "node:http";
import { connect } from "node:net";
import { json } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import { TimeSlices } from "../../sandbox-server/admission/time-slices";
import { HELD_BODY_BYTES } from "../../sandbox-server/http/guards/bodies";
import { excessIn } from "../../sandbox-server/json-shape";
import { emptyResult } from "../../src/core/reducer";
import { post, submit } from "../support/api";
import { greeting } from "../support/programs";
import { expectRefusal, startApp } from "./start-app";

const headers = { "content-type": "application/json" };

test("the depth and the fields of any JSON are counted as its parser sees them", () => {
  const parts = (value) => (value && typeof value === "object" ? Object.values(value) : undefined);
  const depthOf = (value) => (parts(value) ? 1 + Math.max(0, ...parts(value).map(depthOf)) : 0);
  const keysOf = (value) =>
    Math.max(Array.isArray(value) ? 0 : (parts(value)?.length ?? 0), ...(parts(value) ?? []).map(keysOf));
  const property = fc.property(fc.json({ stringUnit: "binary-ascii" }), (text) => {
    const value = JSON.parse(text);
    const exact = { values: Infinity, structures: Infinity, depth: depthOf(value), keys: keysOf(value) };
    expect(excessIn(Buffer.from(text), exact)).toBeUndefined();
    for (const count of ["depth", "keys"].filter((name) => exact[name] > 0))
      expect(excessIn(Buffer.from(text), { ...exact, [count]: exact[count] - 1 })).toBeDefined();
  });
  fc.assert(property, { seed: 15, numRuns: 300 });
});

// None of these is valid JSON at its end, so a 413 shows that it was not parsed.
test.each([
  ["nesting", () => "[".repeat(1e6), /levels of nesting/],
  ["objects", () => `[${"{},".repeat(1e6)}`, /objects, arrays and strings/],
  ["numbers", () => `[${"0,".repeat(3e6)}`, /values/],
  ["fields", () => `{${'"a":0,'.repeat(1e5)}`, /fields in one object/],
])("a body of nothing but %s is refused before it is parsed", async (_name, body, message) => {
  const { url } = await startApp();
  for (const route of ["runs", "links"])
    await expectRefusal(
      fetch(`${url}/api/${route}`, { method: "POST", headers, body: body() }),
      413,
      message,
    );
});

test("a crowd goes on in order, and lets the event loop turn after each slice of time", async () => {
  vi.useFakeTimers({ toFake: ["performance"] });
  onTestFinished(() => void vi.useRealTimers());
  const slices = new TimeSlices();
  const turns = [[]];
  const crowd = Array.from({ length: 7 }, async (_, index) => {
    await slices.wait();
    turns.at(-1).push(index);
    vi.advanceTimersByTime(4);
  });
  while (turns.flat().length < crowd.length) await new Promise(setImmediate).then(() => turns.push([]));
  expect(turns.flat()).toEqual([0, 1, 2, 3, 4, 5, 6]);
  expect(Math.max(...turns.map(({ length }) => length))).toBe(3);
});

test("a route that needs no large body takes none, and text must be UTF-8", async () => {
  const { url } = await startApp();
  await expectRefusal(post(`${url}/api/rooms`, { pad: "x".repeat(1e5) }), 413, /limit is 32 KB/);
  const body = Buffer.from('{"language": "java", "source": "é"}', "latin1");
  await expectRefusal(fetch(`${url}/api/runs`, { method: "POST", headers, body }), 400, /not UTF-8/);
});

test("stalled uploads give way, and hold nothing once they have gone", async () => {
  const { url } = await startApp();
  const part = Buffer.alloc(6 * 2 ** 20, " ");
  const count = Math.ceil(HELD_BODY_BYTES / part.length);
  const stall = () => {
    const upload = request(`${url}/api/runs`, { method: "POST", headers }).on("error", () => {});
    onTestFinished(() => void upload.destroy());
    upload.write(part);
    return upload;
  };
  const uploads = Array.from({ length: count }, stall);
  const [refused] = await Promise.any(uploads.map((upload) => once(upload, "response")));
  expect([refused.statusCode, await json(refused)]).toEqual([
    429,
    { message: expect.stringContaining("too many large requests") },
  ]);
  await submit(url, { ...greeting, source: "x".repeat(100_000) });

  for (const upload of uploads) upload.destroy();
  const body = part + JSON.stringify(greeting);
  const send = async () => (await fetch(`${url}/api/runs`, { method: "POST", headers, body })).status;
  await expect.poll(send).toBe(202);
  for (let sent = 0; sent < count; sent++) expect(await send()).toBe(202);
});

test("when connections run out, an idle one gives way to a new one, and a stream does not", async () => {
  const { url, app, nth } = await startApp({ connections: 4 });
  const stream = await fetch(`${await submit(url, greeting)}/events`);
  const idle = [];
  for (let count = 0; count < 6; count++) {
    const socket = connect(Number(new URL(url).port), "127.0.0.1").on("error", () => {});
    idle.push(once(socket.resume(), "close").catch(() => {}));
    await once(app.server, "connection");
  }
  await Promise.all(idle.slice(0, 3));
  const [health] = await once(request(`${url}/api/health`, { agent: false }).end(), "response");
  expect(health.statusCode).toBe(200);
  (await nth(0)).end();
  expect(await stream.text()).toContain('"type":"done"');
});

test("a million wrong values are refused by naming the first", async () => {
  const { url } = await startApp();
  const { id, hostKey } = await (await post(`${url}/api/rooms`, {})).json();
  const wrong = Array(1e6).fill(0);
  const recording = { ...emptyResult, notes: wrong };
  const question = { title: "Sums", text: "", request: greeting, choices: ["a", "b"], recording };
  for (const [route, body, message] of [
    ["runs", { ...greeting, methods: wrong }, /"methods.0" must be of type string/],
    ["links", { result: recording }, /"result.notes.0" must be of type string/],
    [`rooms/${id}/commands`, { hostKey, action: "add", question }, /"question.recording.notes.0"/],
  ])
    await expectRefusal(post(`${url}/api/${route}`, body), 400, message);
});
