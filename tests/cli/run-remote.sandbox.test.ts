import { once } from "node:events";
import { connect, createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { startApp } from "../http/start-app";
import { greeting } from "../support/programs";
import { benchbook } from "../support/server";
import { folderWith } from "./folder";

const cwd = folderWith({ "Hello.java": greeting.source });
const runOn = (server: string) => benchbook(["run", "Hello.java", "--server", server, "--json"], { cwd });

/** Stands before the server and cuts the first stream in the middle of its second event. */
async function flakyProxy(server: string) {
  const { host, port } = new URL(server);
  const seen = { requests: "", cut: false };
  const proxy = createServer((client) => {
    const upstream = connect(Number(port), "127.0.0.1");
    client.on("error", () => {}).on("close", () => upstream.destroy());
    client.on("data", (chunk) => {
      seen.requests += chunk;
      upstream.write(String(chunk).replace(/^host: .*$/im, `Host: ${host}`));
    });
    upstream.on("data", (chunk) => {
      const cutAt = seen.cut ? -1 : chunk.indexOf("the second");
      if (cutAt < 0) return void client.write(chunk);
      seen.cut = true;
      upstream.destroy();
      client.end(chunk.subarray(0, cutAt));
    });
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void proxy.close());
  return { url: `http://127.0.0.1:${proxy.address().port}`, seen };
}

test("a cut stream is resumed", async () => {
  const server = await startApp();
  const { url, seen } = await flakyProxy(server.url);
  const { exit } = runOn(url);
  const run = await server.nth(0);
  for (const text of ["the first", "the second"]) run.emit({ type: "output", text });
  run.end();
  const { code, stdout } = await exit;
  expect([code, JSON.parse(stdout).status, seen.cut]).toEqual([0, "ok", true]);
  expect(seen.requests).toMatch(/last-event-id: 1\r/i);
});

test("Ctrl+C stops the run on the server", async () => {
  const { url, nth } = await startApp();
  const { child, exit, printed } = runOn(url);
  const run = await nth(0);
  run.emit({ type: "phase", phase: "running" });
  await expect.poll(() => printed.stderr).toContain("Running");
  child.kill("SIGINT");
  const { code, stdout } = await exit;
  expect([code, JSON.parse(stdout).status, run.signal.aborted]).toEqual([1, "cancelled", true]);
});

test("a server that has gone ends in a failed result", async () => {
  const { url, app } = await startApp();
  await app.close();
  const { code, stdout } = await runOn(url).exit;
  expect([code, JSON.parse(stdout)]).toMatchObject([
    1,
    { status: "failed", message: expect.stringContaining("Cannot reach") },
  ]);
});
