import { defaultQueueSettings } from "../../sandbox-server/queue/settings";
import { ValkeyQueue } from "../../sandbox-server/queue/valkey/valkey-queue";
import { never } from "../../sandbox-server/within";
import type { ValkeyServer } from "../../tests/support/valkey-server";
import { pupil, requestOf, roomy, startScriptedWorker } from "./scripted";

export interface Cost {
  commands: number;
  bytes: number;
  ownMs: number;
  valkeyMs: number;
}

export type Costs = Record<"submission" | "stop" | "tick", Cost>;

/** Nothing ticks by itself, so that all that is counted belongs to the operation. */
const still = {
  ...defaultQueueSettings,
  ...roomy,
  tickMs: 3_600_000,
  leaseMs: 3_600_000,
  lapseMs: 3_600_000,
};

/**
 * The mean cost of each operation while so many watched runs wait behind one that never ends: to submit and watch a
 * run, to stop the first that waits, and a tick after both, when every position has changed.
 */
export async function costsAt(valkey: ValkeyServer, waiting: number, rounds: number): Promise<Costs> {
  await valkey.call("FLUSHALL");
  const worker = await startScriptedWorker(valkey.url, undefined, still);
  const queue = await ValkeyQueue.open(valkey.url, still, never());
  const tickets: string[] = [];
  let count = 0;
  async function submit(): Promise<void> {
    const number = count++;
    const ticket = await queue.submit(requestOf(number), pupil(number));
    if (number > 0) tickets.push(ticket);
    await queue.watch(ticket, 0, never());
  }
  const operations = {
    submission: submit,
    stop: () => queue.detach(tickets.shift()!),
    tick: () => queue["tick"](),
  };
  async function totals(): Promise<Cost> {
    // This waits for what the last operation left under way.
    await queue.statistics();
    const info = String(await valkey.call("INFO"));
    const figure = (name: string): number => Number(new RegExp(`^${name}:(.+)`, "m").exec(info)![1]);
    const { user, system } = process.cpuUsage();
    return {
      commands: figure("total_commands_processed"),
      bytes: figure("total_net_input_bytes") + figure("total_net_output_bytes"),
      ownMs: (user + system) / 1000,
      valkeyMs: (figure("used_cpu_user") + figure("used_cpu_sys")) * 1000,
    };
  }
  async function costOf(operation: () => Promise<unknown>): Promise<Cost> {
    const before = await totals();
    for (let round = 0; round < rounds; round++) await operation();
    return combine(await totals(), before, (after, earlier) => (after - earlier) / rounds);
  }

  try {
    await submit();
    await Promise.all(Array.from({ length: waiting }, submit));
    await operations.tick();
    const counting = await costOf(async () => {});
    const net = async (operation: () => Promise<unknown>) =>
      combine(await costOf(operation), counting, (gross, overhead) => gross - overhead);
    const [submission, stop] = [await net(operations.submission), await net(operations.stop)];
    const allThree = await net(async () => {
      await operations.submission();
      await operations.stop();
      await operations.tick();
    });
    const both = combine(submission, stop, (one, other) => one + other);
    return { submission, stop, tick: combine(allThree, both, (all, rest) => all - rest) };
  } finally {
    await Promise.all([queue.close(), worker.close(0)]);
  }
}

function combine(one: Cost, other: Cost, how: (one: number, other: number) => number): Cost {
  const names = Object.keys(one) as (keyof Cost)[];
  return { ...one, ...Object.fromEntries(names.map((name) => [name, how(one[name], other[name])])) };
}
