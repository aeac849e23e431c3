import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { MAX_EDITOR_REQUESTS } from "../../sandbox-server/http/routes/editor";
import { defaultLimits } from "../../sandbox-server/limits";
import { MAX_SERIES } from "../../src/core/setup";
import { post, readUntil, runOn, submit, watch } from "../support/api";
import { endless, greeting, isOutput, javaMain } from "../support/programs";
import { startServer, type Server } from "../support/server";

let server: Server;
beforeAll(async () => void (server = await startServer()));
afterAll(() => server.stop());

async function expectRefusal(response: Response, status: number, message: RegExp) {
  expect({ status: response.status, ...(await response.json()) }).toEqual({
    status,
    message: expect.stringMatching(message),
  });
}

const oversize = "é".repeat(defaultLimits.sourceBytes / 2 + 1);

describe("a bad run request", () => {
  test.each([
    ["an array", [], 400, /must be a JSON object/],
    ["null", null, 400, /must be a JSON object/],
    ["no language", { source: "x" }, 400, /language is missing.*java, scala, csharp/],
    ["no source", { language: "java" }, 400, /source is missing/],
    ["a blank source", { ...greeting, source: "\ufeff \r\n" }, 400, /source is empty/],
    ["a blank series", { ...greeting, compare: [{}, { source: "" }] }, 400, /Series 2.*empty/],
    ["an oversize source", { ...greeting, source: oversize }, 413, /131074 bytes.*128 KB/],
    ["an oversize series", { ...greeting, compare: [{}, { source: oversize }] }, 413, /Series 2.*128 KB/],
    ["a body of 20 MB", { ...greeting, source: "x".repeat(20e6) }, 413, /too large.*128 KB/],
    ["an unknown runtime", { ...greeting, runtime: "jdk-8" }, 400, /Unknown runtime "jdk-8".*jdk-25, jdk-21/],
    ["another language's runtime", { ...greeting, runtime: "mono-6" }, 400, /does not run java.*jdk-25/],
    ["an unknown preset", { ...greeting, preset: "fast" }, 400, /Unknown preset.*quick, thorough/],
    ["an unknown knob", { ...greeting, knobs: { turbo: "on" } }, 400, /no knob "turbo".*collector, heap/],
    ["an unknown value", { ...greeting, knobs: { collector: "cms" } }, 400, /no value "cms".*g1, parallel/],
    ["knobs as text", { ...greeting, knobs: "-Xint" }, 400, /"knobs" must be of type object/],
    ["a comparison of one", { ...greeting, compare: [{}] }, 400, /"compare".*least is 2 items/],
    ["a comparison of nine", { ...greeting, compare: Array(9).fill({}) }, 400, /"compare".*most is 8 items/],
  ])("with %s is refused in a sentence", async (_name, body, status, message) => {
    await expectRefusal(await post(`${server.url}/api/runs`, body), status, message);
  });

  test.each([
    ["application/json", '{"language": ', 400, /not valid JSON/],
    ["application/json", "", 400, /body is empty/],
    ["text/plain", JSON.stringify(greeting), 415, /Content-Type: application\/json/],
    ["application/x-www-form-urlencoded", "language=java", 415, /Content-Type: application\/json/],
  ])("sent as %s, %j, is refused in a sentence", async (type, body, status, message) => {
    const response = await fetch(`${server.url}/api/runs`, {
      method: "POST",
      headers: { "content-type": type },
      body,
    });
    await expectRefusal(response, status, message);
  });

  test("leaves the next run working", async () => {
    expect(await runOn(server.url, greeting)).toMatchObject({ status: "ok", output: "hello\n" });
  });
});

test("sources at the limit are taken, however much JSON has to escape", async () => {
  const source = "\x01".repeat(defaultLimits.sourceBytes);
  const run = await submit(server.url, endless);
  const largest = await submit(server.url, {
    language: "java",
    source,
    compare: Array(MAX_SERIES).fill({ source }),
  });
  for (const address of [largest, run]) expect((await fetch(address, { method: "DELETE" })).status).toBe(204);
});

test("unknown runs, routes and event ids are refused in a sentence", async () => {
  const run = `${server.url}/api/runs/nothing`;
  await expectRefusal(await fetch(`${run}/events`), 404, /no such run/);
  await expectRefusal(await fetch(run, { method: "DELETE" }), 404, /no such run/);
  await expectRefusal(
    await fetch(`${run}/events`, { headers: { "last-event-id": "-1" } }),
    400,
    /whole number/,
  );
  await expectRefusal(await fetch(`${server.url}/api/nothing`), 404, /no route for GET \/api\/nothing/);
  await expectRefusal(await fetch(`${server.url}/api/runs/%zz/events`), 400, /not a valid URL/);
});

describe("the editor's routes", () => {
  const mistyped = javaMain('int count = "three";');
  const check = (request, init?) => post(`${server.url}/api/diagnostics`, request, init);

  test("give the real compilers' diagnostics at the reader's lines", async () => {
    expect(await (await check(mistyped)).json()).toMatchObject({
      diagnostics: [{ line: 3, severity: "error" }],
    });
    const { diagnostics } = await (
      await check({ language: "csharp", source: '\nint count = "three";' })
    ).json();
    expect(diagnostics).toContainEqual(expect.objectContaining({ line: 2, severity: "error" }));
    expect(await (await check(greeting)).json()).toEqual({ diagnostics: [] });
  });

  test("complete the members of a C# value", async () => {
    const request = { language: "csharp", source: 'var text = "abc";\ntext.', line: 2, column: 6 };
    const { completions } = await (await post(`${server.url}/api/completions`, request)).json();
    expect(completions).toContainEqual(expect.objectContaining({ label: "Length", kind: "property" }));
  });

  test("refuse bad requests in a sentence", async () => {
    await expectRefusal(await check({ language: "java", source: oversize }), 413, /128 KB/);
    await expectRefusal(await check({ ...greeting, runtime: "dotnet-10" }), 400, /does not run java/);
    await expectRefusal(await post(`${server.url}/api/completions`, greeting), 400, /"line" is missing/);
  });

  test("are bounded in number, and a client that leaves frees its place", async () => {
    // A plain program owns the processor until it ends, so these all wait.
    const run = await submit(server.url, endless);
    await readUntil(watch(run), isOutput);
    const leaving = new AbortController();
    const crowd = Array.from({ length: MAX_EDITOR_REQUESTS + 1 }, () =>
      check(mistyped, { signal: leaving.signal }),
    );
    await expectRefusal(await Promise.race(crowd), 429, /busy/);

    leaving.abort();
    await Promise.allSettled(crowd);
    await fetch(run, { method: "DELETE" });
    await expect.poll(async () => (await check(mistyped)).status, { timeout: 60_000 }).toBe(200);
    expect(server.printed.stderr).not.toContain("Error");
  });
});
