// Asks for health ten times a second, in a process of its own so that the hall's work is not in its times.
import { once } from "node:events";
import { get, type IncomingMessage } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";

export interface Probed {
  milliseconds: number;
  isOk: boolean;
}

async function probe(url: string): Promise<void> {
  for (;;) {
    const start = performance.now();
    // A new connection each time, as a newcomer or a load balancer would make.
    const answer = once(get(url, { agent: false }), "response") as Promise<[IncomingMessage]>;
    const isOk = await answer.then(
      ([response]) => response.resume().statusCode === 200,
      () => false,
    );
    process.send?.({ milliseconds: performance.now() - start, isOk } satisfies Probed);
    await sleep(100);
  }
}

process.on("disconnect", () => process.exit());
void probe(`${process.argv[2]}/api/health`);
