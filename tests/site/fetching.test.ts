import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { z } from "zod";
import { post } from "../../src/components/sandbox/client/http";
import { deleteLink } from "../../src/components/share/own-links";
import { fetchWithin } from "../../src/components/waiting/fetch-within";

/** It never ends an answer, and starts one only for `/half`. */
const server = createServer(({ url }, response) => url === "/half" && response.write("{"));
await once(server.listen(0, "127.0.0.1"), "listening");
const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

afterEach(() => void vi.restoreAllMocks());
afterAll(() => {
  server.closeAllConnections();
  server.close();
});

test.each(["/silent", "/half"])("the limit ends the wait for %s, with or without a signal", async (route) => {
  const caller = new AbortController();
  for (const signal of [undefined, caller.signal]) {
    const body = fetchWithin(address + route, { seconds: 0.1, signal }).then((answer) => answer.text());
    await expect(body).rejects.toThrow(/aborted/);
  }
});

test("the caller's signal ends the wait before the limit, also in a browser without AbortSignal.any", async () => {
  vi.spyOn(AbortSignal, "any").mockThrow(new TypeError("AbortSignal.any is not a function"));
  const caller = new AbortController();
  const answer = fetchWithin(address, { signal: caller.signal });
  caller.abort(new Error("The reader left."));
  await expect(answer).rejects.toThrow("The reader left.");
  await expect(fetchWithin(address, { signal: caller.signal })).rejects.toThrow("The reader left.");
});

test("a request that reaches the limit tells the reader whom it waited for", async () => {
  const timeout = AbortSignal.timeout.bind(AbortSignal);
  vi.spyOn(AbortSignal, "timeout").mockImplementation(() => timeout(50));
  await expect(
    post(address, "/api/diagnostics", {}, z.object({}), new AbortController().signal),
  ).rejects.toThrow(`Waited 120 s for ${address}, which is the limit.`);
  await expect(deleteLink(address, { id: "a", deleteToken: "t" })).rejects.toThrow(
    `The link was not deleted. No server answers at ${address}.`,
  );
});
