import path from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { packageRoot } from "../../sandbox-server/package-root";
import { post, readUntil, resultIn, watch } from "../support/api";
import { isOutput, javaMain, twoSums } from "../support/programs";
import { benchbook, startServer, type Server } from "../support/server";

const KEY = "autumn-term";
const SLIDES = "http://slides.example:8080";
const authorization = `Bearer ${KEY}`;
let server: Server;
beforeAll(async () => {
  const flags = ["--slots", "2", "--no-long-presets", "--trust-proxy", "127.0.0.1", "--access-key", KEY];
  const origins = [
    "--public-url",
    "https://bench.example/",
    "--allow-origin",
    "https://book.example",
    "--allow-origin",
    SLIDES,
  ];
  server = await startServer([...flags, ...origins]);
});
afterAll(() => server.stop());

const smoke = { ...twoSums, preset: "smoke" };
const ask = (body, headers = {}) =>
  post(`${server.url}/api/runs`, body, {
    headers: { authorization, "x-forwarded-for": "192.0.2.1", ...headers },
  });
const runOf = async (response) => `${server.url}/api/runs/${(await (await response).json()).id}`;
const resultOf = async (response) => resultIn(await readUntil(watch(await runOf(response))));

test("each flag reaches its guard", async () => {
  expect(server.printed.stdout).toContain("https://bench.example/#key=KEY");
  expect(await server.ready()).toMatchObject({ needsKey: true, longPresets: false });
  expect((await ask(smoke, { authorization: "" })).status).toBe(401);
  expect((await ask({ ...smoke, preset: "thorough" })).status).toBe(403);
  const statusFrom = async (origin) =>
    (await fetch(`${server.url}/api/health`, { headers: { origin } })).status;
  const origins = ["https://bench.example", "https://book.example", SLIDES, "https://other.example"];
  expect(await Promise.all(origins.map(statusFrom))).toEqual([200, 200, 200, 403]);
});

test("`run --server` takes the key from a join link in the environment", async () => {
  const file = path.join(packageRoot, "bench/speed/dotnet/Sums.cs");
  const args = ["run", file, "--preset", "smoke"];
  const env = { BENCHBOOK_SERVER: `${server.url}/#key=${KEY}` };
  expect((await benchbook(args, { env }).exit).code).toBe(0);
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
