import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { beforeEach, describe, expect, test } from "vitest";
import { submit } from "../support/api";
import { greeting } from "../support/programs";
import { startApp } from "./start-app";

/** `fetch` will not set Host. Only the headers are foreign: the request goes to our own server. */
async function send(server: { url: string }, headers, method = "GET", path = "/api/health") {
  const [response] = await once(request(server.url + path, { method, headers }).end(), "response");
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

describe("by default", () => {
  let server;
  let port: number;
  beforeEach(async () => {
    server = await startApp();
    port = Number(new URL(server.url).port);
  });

  test("its own pages pass, and so do requests with no Origin", async () => {
    for (const host of ["localhost", "LOCALHOST", "127.0.0.1", "[::1]"].map((name) => `${name}:${port}`)) {
      for (const headers of [{ host }, { host, origin: `http://${host.toLowerCase()}` }]) {
        expect(JSON.parse((await send(server, headers)).body)).toMatchObject({ isolation: "jail" });
      }
    }
  });

  test.each([
    "evil.example:PORT",
    "localhost.evil.example:PORT",
    "localhost",
    "localhost:1",
    "evil.example@localhost:PORT",
  ])("the Host %s is refused, for the API and the book", async (pattern) => {
    const headers = { host: pattern.replace("PORT", String(port)), "x-forwarded-host": `localhost:${port}` };
    for (const [method, path] of [
      ["POST", "/api/runs"],
      ["GET", "/"],
      ["GET", "/sitemap.xml"],
    ]) {
      const { status, body } = await send(server, headers, method, path);
      expect([status, JSON.parse(body).message]).toEqual([403, expect.stringContaining("--public-url")]);
    }
  });

  test.each([
    "https://evil.example",
    "null",
    "",
    "http://localhost:1",
    "https://localhost:PORT",
    "http://localhost:PORT.evil.example",
  ])("the Origin %j is refused, with no leave for a preflight", async (pattern) => {
    const origin = pattern.replace("PORT", String(port));
    for (const [method, path] of [
      ["POST", "/api/runs"],
      ["OPTIONS", "/api/runs"],
      ["POST", "/api/diagnostics"],
      ["DELETE", "/api/runs/1"],
    ]) {
      const { status, headers, body } = await send(
        server,
        { origin, "access-control-request-method": "POST" },
        method,
        path,
      );
      expect([status, JSON.parse(body).message]).toEqual([403, expect.stringContaining("--allow-origin")]);
      expect(headers["access-control-allow-origin"]).toBeUndefined();
    }
  });
});

describe("with --public-url and --allow-origin", () => {
  const [book, slides] = ["https://book.example", "http://slides.example:8080"];
  let server;
  beforeEach(async () => {
    server = await startApp({
      access: { publicUrl: "https://bench.example", allowedOrigins: [book, slides] },
    });
  });

  test("those names pass, and no others", async () => {
    const statusFor = async (headers) => (await send(server, headers)).status;
    expect(await statusFor({ host: "bench.example", origin: "https://bench.example" })).toBe(200);
    expect(await statusFor({ host: "bench.example:443", origin: slides })).toBe(200);
    expect(await statusFor({ host: "bench.example", origin: "http://bench.example" })).toBe(403);
    expect(await statusFor({ host: "book.example" })).toBe(403);
  });

  test("a preflight gets leave to resume, to stop, and to reach a private network", async () => {
    const asking = {
      origin: book,
      "access-control-request-method": "DELETE",
      "access-control-request-private-network": "true",
    };
    expect(await send(server, asking, "OPTIONS", "/api/runs/1")).toMatchObject({
      status: 204,
      headers: {
        "access-control-allow-origin": book,
        "access-control-allow-methods": expect.stringContaining("DELETE"),
        "access-control-allow-headers": expect.stringContaining("Last-Event-ID"),
        "access-control-allow-private-network": "true",
      },
    });
  });

  test("an admitted page can read streams and refusals", async () => {
    const run = new URL(await submit(server.url, greeting)).pathname;
    (await server.nth(0)).end();
    const stream = await send(server, { origin: book }, "GET", `${run}/events`);
    expect(stream.headers).toMatchObject({
      "access-control-allow-origin": book,
      "content-type": expect.stringContaining("text/event-stream"),
    });
    const refusal = await send(server, { origin: book }, "POST", "/api/runs");
    expect(refusal).toMatchObject({
      status: 400,
      headers: {
        "access-control-allow-origin": book,
        "access-control-expose-headers": "Retry-After, WWW-Authenticate",
      },
    });
  });
});
