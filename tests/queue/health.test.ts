import { expect, test } from "vitest";
import { startApp } from "../http/start-app";
import { submit } from "../support/api";
import { patiently, request } from "./support";

test("health and the metrics show a stall without its holder, and the server stays ready", async () => {
  const { url, nth } = await startApp({ queue: { tickMs: 10 } });
  async function look() {
    const [health, metrics] = [await fetch(`${url}/api/health`), await fetch(`${url}/metrics`)];
    return [
      health.status,
      await health.json(),
      /^benchbook_queue_stalled (.)/m.exec(await metrics.text())[1],
    ];
  }
  const ready = { status: "ready", isolation: "jail" };
  await submit(url, request("1"));
  const run = await nth(0);
  expect(await look()).toEqual([200, ready, "0"]);
  run.onStall("Process 4711 holds the cores.");
  await expect
    .poll(look, patiently)
    .toEqual([200, { ...ready, stalled: "A run is held up on the server." }, "1"]);
  run.end();
  await expect.poll(look, patiently).toEqual([200, ready, "0"]);
});
