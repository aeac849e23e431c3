import fastify from "fastify";
import { once } from "node:events";
import { get } from "node:http";
import { expect, onTestFinished, test, vi } from "vitest";
import { sendEvents } from "../../sandbox-server/http/event-stream";

async function serve(events) {
  const app = fastify({ forceCloseConnections: true }).get("/", (_request, reply) => {
    const closed = new AbortController();
    reply.raw.on("close", () => closed.abort());
    return sendEvents(reply, { events, forgotten: new AbortController().signal }, closed.signal);
  });
  onTestFinished(() => app.close());
  return { app, url: await app.listen({ host: "127.0.0.1", port: 0 }) };
}

test("a keep-alive has no id, and comes only after ten seconds without an event", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => void vi.useRealTimers());
  async function* events() {
    for (const [index, pause] of [11_000, 9000, 9000].entries()) {
      await new Promise(setImmediate);
      vi.advanceTimersByTime(pause);
      yield { id: index + 1, json: Buffer.from("{}") };
    }
    vi.advanceTimersByTime(9000);
  }
  expect((await (await fetch((await serve(events())).url)).text()).split("\n\n")).toEqual([
    'event: alive\ndata: {"type":"alive"}',
    ...[1, 2, 3].map((id) => `id: ${id}\ndata: {}`),
    "",
  ]);
});

test("a client that takes no byte for a minute is dropped", async () => {
  const json = Buffer.alloc(1_000_000, "x");
  async function* events() {
    for (let id = 1; ; id++) yield { id, json };
  }
  const { app, url } = await serve(events());
  const arrival = once(app.server, "request");
  const [response] = await once(get(url), "response");
  response.pause().on("error", () => {});
  const [{ socket }] = await arrival;
  expect(socket.timeout).toBe(60_000);
  // No fake clock reaches a socket's timer.
  socket.setTimeout(10);
  await expect.poll(() => socket.destroyed).toBe(true);
});
