import { once } from "node:events";
import { connect, createServer } from "node:net";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { resultSchema } from "../../src/core/result";
import {
  endlessProcesses,
  endlessWithChild,
  greeting,
  isAlive,
  javaMain,
  twoSums,
} from "../support/programs";
import { benchbook, startServer, type Server } from "../support/server";
import { folderWith } from "./folder";

const cwd = folderWith({
  "my sums.txt": twoSums.source,
  "Hello.java": greeting.source,
  "Broken.java": javaMain('int count = "three";').source,
  "Endless.java": endlessWithChild.source,
  "Half.cs":
    'public class Half {\n[Benchmark] public void Fine() { }\n[Benchmark] public void Boom() => throw new Exception("on purpose");\n}',
  "Loud.cs": "Console.Write(new string('é', 400_000));",
  "Sly.cs": 'Console.Write("\\u001b]0;title\\a"); throw new Exception("\\u001b[2J\\u009b");',
});
const run = (...args) => benchbook(["run", ...args], { cwd });
const sums = ["my sums.txt", "--language", "csharp"];

async function expectCleanInterrupt({ child, exit }, host = child) {
  await expect.poll(() => endlessProcesses(host.pid), { timeout: 150_000 }).toHaveLength(2);
  const processes = endlessProcesses(host.pid);
  child.kill("SIGINT");
  const { code, stdout } = await exit;
  expect([code, JSON.parse(stdout).status]).toEqual([1, "cancelled"]);
  await expect.poll(() => processes.filter(isAlive)).toEqual([]);
}

describe("on this machine", () => {
  test("a benchmark gives a table, its knobs and a verdict, with progress on stderr", async () => {
    const { code, stdout, stderr } = await run(...sums, "--knob", "pgo=off").exit;
    expect(code).toBe(0);
    expect(stdout).toMatch(/Knobs: +pgo=off/);
    expect(stdout).toMatch(/^Many +[\d.,]+ +± [\d.,]+ +.s\/op +\d+/m);
    expect(stdout).toMatch(/times (faster|slower) than/);
    expect(stderr).toContain("Measuring");
  });

  test("--compare gives a series for each value", async () => {
    const { stdout } = await run(...sums, "--compare", "tiering=on,off", "--preset", "smoke", "--json").exit;
    const { cases } = resultSchema.parse(JSON.parse(stdout));
    expect(new Set(cases.map(({ series }) => series))).toEqual(new Set(["tiering=on", "tiering=off"]));
  });

  test("--inspect prints listings", async () => {
    expect((await run(...sums, "--inspect").exit).stdout).toMatch(/== Sums.Few: il, .NET 10 ==\n[^=]*ldarg/);
  });

  test("a compile error exits with 1, at file:line:column", async () => {
    expect(await run("Broken.java").exit).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/^Broken.java:3:\d+: error: /m),
    });
  });

  test("a failed case is reported once, at its line, and the others keep their rows", async () => {
    const { code, stdout } = await run("Half.cs", "--preset", "smoke").exit;
    expect(code).toBe(1);
    expect(stdout).toMatch(/^Fine +-?\d[^]*^Half.cs:3: Boom: .*on purpose[^]*^Failed: 1 of 2 cases/m);
  });

  test("JSON far larger than a pipe arrives whole", async () => {
    const { code, stdout } = await run("Loud.cs", "--json").exit;
    expect([code, JSON.parse(stdout).output === "é".repeat(400_000)]).toEqual([0, true]);
  });

  test("the reader's code cannot send escapes to the terminal", async () => {
    const { code, stdout, stderr } = await run("Sly.cs").exit;
    expect(code).toBe(1);
    expect(stdout).toContain("\\u001b]0;title");
    expect(stdout + stderr).not.toMatch(/(?![\t\n])\p{Cc}/u);
  });

  test("Ctrl+C ends in a cancelled result and leaves no process", () =>
    expectCleanInterrupt(run("Endless.java", "--json")));
});

describe("with --server", () => {
  let server: Server;
  beforeAll(async () => void (server = await startServer()));
  afterAll(() => server.stop());

  /** Stands before the server and cuts the first stream in the middle of a sample. */
  async function flakyProxy() {
    const { host, port } = new URL(server.url);
    const seen = { requests: "", cut: false };
    const proxy = createServer((client) => {
      const upstream = connect(Number(port), "127.0.0.1");
      client.on("error", () => {}).on("close", () => upstream.destroy());
      client.on("data", (chunk) => {
        seen.requests += chunk;
        upstream.write(String(chunk).replace(/^host: .*$/im, `Host: ${host}`));
      });
      upstream.on("data", (chunk) => {
        const sample = seen.cut ? -1 : chunk.indexOf('"type":"sample"');
        if (sample < 0) return void client.write(chunk);
        seen.cut = true;
        upstream.destroy();
        client.end(chunk.subarray(0, sample));
      });
    });
    await once(proxy.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void proxy.close());
    return { url: `http://127.0.0.1:${proxy.address().port}`, seen };
  }

  test("a cut stream is resumed", async () => {
    const { url, seen } = await flakyProxy();
    const { code, stdout } = await run(...sums, "--preset", "smoke", "--server", url, "--json").exit;
    expect([code, JSON.parse(stdout).cases.length]).toEqual([0, 2]);
    expect(seen.requests).toMatch(/last-event-id: [1-9]/i);
  });

  test("Ctrl+C stops the run on the server", () =>
    expectCleanInterrupt(run("Endless.java", "--server", server.url, "--json"), server.child));

  test("a server that has gone ends in a failed result", async () => {
    await server.stop();
    const { code, stdout } = await run("Hello.java", "--server", server.url, "--json").exit;
    expect([code, JSON.parse(stdout)]).toMatchObject([
      1,
      { status: "failed", message: expect.stringContaining("Cannot reach") },
    ]);
  });
});
