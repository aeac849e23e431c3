import { once } from "node:events";
import { availableParallelism } from "node:os";
import { defaultQueueSettings } from "../../sandbox-server/queue/settings";
import { ValkeyQueue } from "../../sandbox-server/queue/valkey/valkey-queue";
import type { RunRequest } from "../../src/core/request";
import { twoSums } from "../../tests/support/programs";
import { benchbook } from "../../tests/support/server";
import { never } from "../../sandbox-server/within";
import type { ValkeyServer } from "../../tests/support/valkey-server";
import { pupil, requestOf, roomy, startScriptedWorker } from "./scripted";

const settings = { ...defaultQueueSettings, ...roomy };

/** One kind of worker, and what it is asked. */
export interface Fleet {
  /** Gives what ends the worker. */
  start(url: string, index: number): Promise<() => Promise<unknown>>;
  request(number: number): RunRequest;
}

export const scriptedFleet = (runMs: number): Fleet => ({
  async start(url) {
    const worker = await startScriptedWorker(url, runMs, settings);
    return () => worker.close(0);
  },
  request: requestOf,
});

/** A real worker gets two cores of its own. */
export const mostRealWorkers = Math.floor(availableParallelism() / 2);

export const realFleet: Fleet = {
  async start(url, index) {
    const cores = `${2 * index}-${2 * index + 1}`;
    const { child, exit, printed } = benchbook([
      "worker",
      "--queue",
      url,
      "--runtime",
      "dotnet-10",
      "--cores",
      cores,
    ]);
    await Promise.race([once(child.stdout!, "data"), exit]);
    if (!printed.stdout) throw new Error(`A worker did not start: ${printed.stderr}`);
    return () => (child.kill(), exit);
  },
  request: (number) => ({ ...twoSums, source: `${twoSums.source}\n// ${number}`, firstAnswer: true }),
};

/** The seconds from the first of so many different runs, all submitted at once, to the last `done`. */
export async function secondsFor(
  valkey: ValkeyServer,
  fleet: Fleet,
  workers: number,
  runs: number,
): Promise<number> {
  await valkey.call("FLUSHALL");
  const queue = await ValkeyQueue.open(valkey.url, settings, never());
  const closers = [];
  async function follow(number: number): Promise<void> {
    const ticket = await queue.submit(fleet.request(number), pupil(number));
    const events = (await queue.watch(ticket, 0, never()))!.events[Symbol.asyncIterator]();
    while (!(await events.next()).done);
    const result = await queue.resultOf(ticket);
    if (typeof result !== "object" || result.status !== "ok")
      throw new Error(`Run ${number} did not end well.`);
  }
  try {
    for (let index = 0; index < workers; index++) closers.push(await fleet.start(valkey.url, index));
    const start = performance.now();
    await Promise.all(Array.from({ length: runs }, (_, number) => follow(number)));
    return (performance.now() - start) / 1000;
  } finally {
    await Promise.all([queue.close(), ...closers.map((close) => close())]);
  }
}
