import { once } from "node:events";
import { createServer } from "node:http";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { greeting } from "../support/programs";
import { folderWith } from "./folder";
import { callIn } from "./in-process";

const folder = folderWith({ "Hello.java": greeting.source });
afterEach(() => void vi.unstubAllEnvs());

async function listening(answer) {
  const server = createServer(answer);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/** A server that refuses every run, and notes the keys that it is sent. */
async function refusing(status = 401, headers = {}) {
  const keys = [];
  const url = await listening((request, response) => {
    keys.push(request.headers.authorization);
    response.writeHead(status, headers).end('{"message": "Not now."}');
  });
  return { url, keys };
}

const run = (...args) => callIn(folder, ["run", "Hello.java", "--json", ...args]);

test("the key of `serve` is never sent, and a refusal says how to give one", async () => {
  const { url, keys } = await refusing();
  vi.stubEnv("BENCHBOOK_ACCESS_KEY", "class-key");
  vi.stubEnv("BENCHBOOK_SERVER", url);
  const { code, stdout } = await run();
  expect([code, keys]).toEqual([1, [undefined]]);
  expect(JSON.parse(stdout).message).toContain(`${url}/#key=KEY, as --server`);
});

test("a join link's key goes to its own origin alone, and is not printed", async () => {
  const [own, other] = [await refusing(500), await refusing()];
  const { stdout, stderr } = await run("--server", `${own.url}/cpu/branches/#key=first-key`);
  expect(stdout + stderr).not.toContain("first-key");
  vi.stubEnv("BENCHBOOK_SERVER", `${own.url}/#key=second-key`);
  for (const args of [[], ["--server", own.url], ["--server", other.url]]) await run(...args);
  expect(own.keys).toEqual(["Bearer first-key", "Bearer second-key", "Bearer second-key"]);
  expect(other.keys).toEqual([undefined]);
});

test("a redirect is named, and not followed", async () => {
  const other = await refusing();
  const { url } = await refusing(307, { location: `${other.url}/api/runs` });
  const { stdout } = await run("--server", `${url}/#key=class-key`);
  expect(JSON.parse(stdout).message).toContain(`redirects to ${other.url}`);
  expect(other.keys).toEqual([]);
});

test("a redirect of the run's stream is not followed either", async () => {
  const other = await refusing();
  const url = await listening(({ method }, response) =>
    method === "POST"
      ? response.writeHead(202).end('{"id": "one"}')
      : response.writeHead(307, { location: other.url }).end(),
  );
  expect([(await run("--server", url)).code, other.keys]).toEqual([1, []]);
});

test.each([
  ["a wait beyond the limit", { "retry-after": "86400" }, /within 600 s.*Not now/],
  ["a wrong key", { "retry-after": "1", "www-authenticate": "Bearer" }, /refuses that access key/],
])("%s is not waited for", async (_name, headers, message) => {
  const { url, keys } = await refusing(429, headers);
  const { stdout } = await run("--server", `${url}/#key=class-key`);
  expect([JSON.parse(stdout).message, keys.length]).toEqual([expect.stringMatching(message), 1]);
});
