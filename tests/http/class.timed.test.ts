import path from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { addressOf } from "../../sandbox-server/http/client";
import { packageRoot } from "../../sandbox-server/package-root";
import { post, readUntil, resultIn, watch } from "../support/api";
import { isOutput, javaMain, twoSums } from "../support/programs";
import { benchbook, startServer, type Server } from "../support/server";

const KEY = "autumn-term";
const authorization = `Bearer ${KEY}`;
let server: Server;
beforeAll(async () => {
  const flags = ["--slots", "2", "--no-long-presets", "--trust-proxy", "127.0.0.1", "--access-key", KEY];
  const env = { BENCHBOOK_MAX_RUNS_PER_MINUTE: "5", BENCHBOOK_MAX_RUNS_PER_MINUTE_PER_ADDRESS: "40" };
  server = await startServer(flags, { env });
});
afterAll(() => server.stop());

const smoke = { ...twoSums, preset: "smoke" };
const ask = (body, address = "192.0.2.1") =>
  post(`${server.url}/api/runs`, body, { headers: { authorization, "x-forwarded-for": address } });
const runOf = async (response) => `${server.url}/api/runs/${(await (await response).json()).id}`;
const resultOf = async (response) => resultIn(await readUntil(watch(await runOf(response))));
const refusal = async (response) => [(await response).status, (await (await response).json()).message];

test("running and the editor need the key, which the join link carries; reading does not", async () => {
  expect(server.printed.stdout).toContain(`${server.url}/#key=KEY`);
  expect(await server.ready()).toMatchObject({ needsKey: true, longPresets: false });
  for (const route of ["runs", "%72uns?x", "diagnostics", "completions", "links", "rooms"])
    expect(await refusal(post(`${server.url}/api/${route}`, smoke))).toEqual([
      401,
      expect.stringContaining("join link"),
    ]);
  const wrong = post(`${server.url}/api/runs`, smoke, { headers: { authorization: "Bearer spring" } });
  expect(await refusal(wrong)).toEqual([401, expect.stringContaining("not this server's")]);
  expect((await fetch(`${server.url}/metrics`)).status).toBe(401);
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

test("`run --server` takes the key from the environment", async () => {
  const file = path.join(packageRoot, "bench/speed/dotnet/Sums.cs");
  const args = ["run", file, "--preset", "smoke", "--server", server.url];
  expect((await benchbook(args, { env: { BENCHBOOK_ACCESS_KEY: KEY } }).exit).code).toBe(0);
});

test("long presets can be off", async () => {
  for (const preset of ["thorough", "as-written"])
    expect(await refusal(ask({ ...twoSums, preset }))).toEqual([403, expect.stringContaining("turned off")]);
});

test("chosen methods alone are measured, and a wrong name lists the right ones", async () => {
  expect(await resultOf(ask({ ...smoke, methods: ["Many"] }))).toMatchObject({
    status: "ok",
    methods: ["Many"],
    cases: [{ name: "Many" }],
  });
  expect((await resultOf(ask({ ...smoke, methods: ["Gone"] }))).message).toMatch(/named Gone.*Few, Many/);
});

test("two slots run at once on separate cores, and say so", async () => {
  const request = javaMain(`
    for (String line : java.nio.file.Files.readAllLines(java.nio.file.Path.of("/proc/self/status")))
      if (line.startsWith("Cpus_allowed_list")) System.out.println(line);
    Thread.sleep(Long.MAX_VALUE);`);
  const runs = [await runOf(ask(request)), await runOf(ask({ ...request, own: true }))];
  const streams = runs.map((run) => watch(run));
  for (const stream of streams) await readUntil(stream, isOutput);
  for (const run of runs) await fetch(run, { method: "DELETE" });

  const [one, other] = await Promise.all(streams.map(async (stream) => resultIn(await readUntil(stream))));
  expect(one.output).not.toBe(other.output);
  expect([one.beside, other.beside]).toEqual([1, 1]);
  expect(one.cpus + other.cpus).toBeLessThanOrEqual(one.machine.cores);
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
  expect((await resultOf(ask(twoSums, "192.0.2.3"))).status).toBe("ok");
});

test("an IPv6 network is one address, and a mapped IPv4 address is itself", () => {
  const [one, same, other] = ["2001:db8::1", "2001:db8::ffff:2", "2001:db8:0:1::1"].map((ip) =>
    addressOf({ ip }),
  );
  expect([one === same, one === other]).toEqual([true, false]);
  expect(addressOf({ ip: "::ffff:192.0.2.1" })).toBe("192.0.2.1");
});

test("the metrics and the log tell of runs and refusals, and hold no id, key or source", async () => {
  const run = await runOf(ask(smoke));
  await readUntil(watch(run));
  await ask({});
  const metrics = await (await fetch(`${server.url}/metrics`, { headers: { authorization } })).text();
  expect(metrics).toMatch(/^benchbook_runs_ended_total{status="ok"} [1-9]/m);
  expect(metrics).toMatch(/^benchbook_workers 2$/m);
  expect(metrics).toMatch(
    /^benchbook_http_responses_total{method="POST",route="\/api\/runs",status="400"} 1/m,
  );

  const { stdout, stderr } = await server.stop();
  const lines = stderr.match(/^{.*/gm).map((line) => JSON.parse(line));
  expect(lines).toContainEqual(expect.objectContaining({ level: "info", msg: "run ended", status: "ok" }));
  expect(lines).toContainEqual(
    expect.objectContaining({ msg: "request refused", status: 400, address: "192.0.2.1" }),
  );
  for (const secret of [run.split("/").at(-1), KEY, "Sums"])
    expect(stdout + stderr + metrics).not.toContain(secret);
});
