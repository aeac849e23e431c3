import { beforeEach, expect, test } from "vitest";
import { addressOf } from "../../sandbox-server/http/client";
import { post } from "../support/api";
import { twoSums } from "../support/programs";
import { startApp } from "./start-app";

const KEY = "autumn-term";
const authorization = `Bearer ${KEY}`;
let server;
beforeEach(async () => {
  server = await startApp({
    access: { accessKey: KEY, trustedProxies: ["127.0.0.1"] },
    policy: { longPresets: false },
    limits: { runsPerMinute: 5, runsPerMinutePerAddress: 40 },
  });
});

const smoke = { ...twoSums, preset: "smoke" };
const ask = (body, address = "192.0.2.1") =>
  post(`${server.url}/api/runs`, body, { headers: { authorization, "x-forwarded-for": address } });
const refusal = async (response) => [(await response).status, (await (await response).json()).message];

test("running and the editor need the key; reading does not", async () => {
  for (const route of ["runs", "%72uns?x", "diagnostics", "completions", "links", "rooms"])
    expect(await refusal(post(`${server.url}/api/${route}`, smoke))).toEqual([
      401,
      expect.stringContaining("join link"),
    ]);
  const wrong = post(`${server.url}/api/runs`, smoke, { headers: { authorization: "Bearer spring" } });
  expect(await refusal(wrong)).toEqual([401, expect.stringContaining("not this server's")]);
  for (const method of ["GET", "HEAD"])
    expect((await fetch(`${server.url}/metrics`, { method })).status).toBe(401);
  expect((await fetch(`${server.url}/api/runtimes`)).status).toBe(200);
});

test("a room takes new code only with the key, and is presented without it", async () => {
  const withKey = { headers: { authorization } };
  const { id, hostKey } = await (await post(`${server.url}/api/rooms`, {}, withKey)).json();
  const command = async (body, init?) =>
    (await post(`${server.url}/api/rooms/${id}/commands`, { ...body, hostKey }, init)).status;
  const add = { action: "add", question: { title: "Sums", text: "", request: smoke, choices: ["a", "b"] } };
  expect([await command(add), await command(add, withKey)]).toEqual([401, 200]);
  expect([await command({ action: "reveal" }), await command({ action: "reset" })]).toEqual([200, 200]);
});

test("long presets can be off", async () => {
  for (const long of [{ preset: "thorough" }, { preset: "as-written" }, { patient: true }])
    expect(await refusal(ask({ ...twoSums, ...long }))).toEqual([403, expect.stringContaining("turned off")]);
  const both = { ...twoSums, patient: true, firstAnswer: true };
  expect(await refusal(ask(both))).toEqual([400, expect.stringContaining("cannot both")]);
});

test("a browser that floods shuts out neither its class nor another address", async () => {
  const statuses = async (count, browser, address) => {
    const all = Array.from({ length: count }, (_, at) => ask({ ...twoSums, browser: browser(at) }, address));
    return (await Promise.all(all)).filter(({ status }) => status === 202).length;
  };
  expect(await statuses(60, () => "flood", "192.0.2.2")).toBe(5);
  expect(await statuses(30, (at) => `student ${at}`, "192.0.2.2")).toBe(30);
  expect(await statuses(30, (at) => `pose ${at}`, "192.0.2.2")).toBe(5);
  const refused = await ask({ ...twoSums, browser: "late" }, "192.0.2.2");
  expect([refused.status, refused.headers.has("retry-after")]).toEqual([429, true]);
  expect((await ask(twoSums, "192.0.2.3")).status).toBe(202);
});

test("an IPv6 network is one address, and a mapped IPv4 address is itself", () => {
  const [one, same, other] = ["2001:db8::1", "2001:db8::ffff:2", "2001:db8:0:1::1"].map((ip) =>
    addressOf({ ip }),
  );
  expect([one === same, one === other]).toEqual([true, false]);
  expect(addressOf({ ip: "::ffff:192.0.2.1" })).toBe("192.0.2.1");
});
