import { Readiness, type RunPolicy } from "../../admission/readiness";
import { EmbeddedQueue } from "../../queue/embedded-queue";
import type { Execute, RunQueue } from "../../queue/run-queue";
import { queueSettings } from "../../queue/settings";
import type { SandboxSettings } from "../../sandbox";

/** The queue on Valkey if there is an address for it, and else the embedded one, with what tells if it can take a run. */
export async function openQueue(
  url: string | undefined,
  { limits, isolation, slots }: SandboxSettings,
  policy: RunPolicy,
): Promise<{ queue: RunQueue; readiness: Readiness }> {
  const settings = queueSettings(limits);
  if (url) {
    // Loaded on demand, so that a server on its own does not pay for BullMQ.
    const { ValkeyQueue } = await import("../../queue/valkey/valkey-queue");
    const queue = await ValkeyQueue.open(url, settings);
    return { queue, readiness: new Readiness(isolation, { ...policy, workers: () => queue.workers }) };
  }
  const readiness = new Readiness(isolation, policy);
  const execute: Execute = (request, options) => readiness.sandbox.run(request, options);
  return { queue: new EmbeddedQueue(execute, settings, slots), readiness };
}
