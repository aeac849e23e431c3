import { once } from "node:events";
import { createServer } from "node:net";
import path from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { findToolchain } from "../../sandbox-server/toolchains/find";
import { post, runOn } from "../support/api";
import { greeting } from "../support/programs";
import { benchbook, launchServer } from "../support/server";
import { folderWith } from "./folder";

const cwd = folderWith({ "Hello.java": greeting.source });
const waysToRun = /remote sandbox[^]*WSL2[^]*--no-isolation/;

async function serve(args, options) {
  const server = await launchServer(args, options);
  onTestFinished(async () => void (await server.stop()));
  return server;
}

async function expectOnlyTheBook(server, reason) {
  const health = await server.ready();
  expect(health).toEqual({
    status: "ready",
    isolation: "unavailable",
    message: expect.stringMatching(reason),
  });
  const refused = await post(`${server.url}/api/runs`, greeting);
  expect([refused.status, await refused.json()]).toEqual([503, { message: health.message }]);
  expect(await (await fetch(`${server.url}/api/runtimes`)).json()).toEqual([]);
  expect(await (await fetch(server.url)).text()).toContain("Benchbook");
  expect(await (await fetch(`${server.url}/sitemap.xml`)).text()).toContain(`<loc>${server.url}/playground`);
  expect((await server.stop()).stderr).toMatch(reason);
}

describe.each(["darwin", "win32"])("on %s", (platform) => {
  test("serve serves the book, runs nothing, and names the ways to run", async () => {
    await expectOnlyTheBook(await serve([], { platform }), waysToRun);
  });

  test("run never drops the jail by itself", async () => {
    const { code, stdout } = await benchbook(["run", "Hello.java"], { cwd, platform }).exit;
    expect([code, stdout]).toEqual([1, expect.stringMatching(waysToRun)]);
  });
});

// Windows cannot be faked this far: its path looks for java.exe.
test("on darwin, run --no-isolation runs code on the machine's own JDK, with a warning", async () => {
  const env = { JAVA_HOME: (await findToolchain("jdk-25")).home };
  const exit = await benchbook(["run", "Hello.java", "--no-isolation"], {
    cwd,
    env,
    platform: "darwin",
  }).exit;
  expect(exit).toEqual({
    code: 0,
    stdout: "hello\n",
    stderr: expect.stringMatching(/WARNING.*without isolation/),
  });
});

test("serve --no-isolation runs code, with a warning in the terminal, in health and in the result", async () => {
  const server = await serve(["--no-isolation"], {});
  expect(await server.ready()).toMatchObject({
    isolation: "none",
    message: expect.stringContaining("without isolation"),
  });
  expect(server.printed.stderr).toMatch(/WARNING.*without isolation/);
  expect(await runOn(server.url, greeting)).toMatchObject({ output: "hello\n", isolated: false });
});

test("when set-up fails, the book is still served and health says why", async () => {
  const env = { BENCHBOOK_CACHE: path.join(cwd, "Hello.java", "cache") };
  await expectOnlyTheBook(await serve(["--data", cwd], { env }), /BENCHBOOK_CACHE/);
});

test("a port that is taken is named", async () => {
  const taken = createServer();
  await once(taken.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void taken.close());
  const { port } = taken.address();
  const exit = await benchbook(["serve", "--port", String(port)]).exit;
  expect(exit).toMatchObject({ code: 1, stderr: expect.stringContaining(`Port ${port} is in use`) });
});
