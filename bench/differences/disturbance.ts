import { fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { range } from "d3-array";
import { packageRoot } from "../../sandbox-server/package-root";
import { machine } from "../../sandbox-server/runner/machine";

/** Does the work beside a disturber for each core. It fails if one of them ends first. */
export async function whileDisturbed(seed: number, work: () => Promise<void>): Promise<void> {
  const start = Date.now();
  const children = range(machine.cores).map((place) =>
    fork(join(packageRoot, "bench/differences/disturber.ts"), [seed, start, place].map(String)),
  );
  const exits = children.map((child) => once(child, "exit"));
  try {
    await Promise.race([
      Promise.all(children.map((child) => once(child, "message"))).then(work),
      Promise.race(exits).then(() => Promise.reject(new Error("A disturbing process ended early."))),
    ]);
  } finally {
    for (const child of children) child.kill();
    await Promise.all(exits);
  }
}
