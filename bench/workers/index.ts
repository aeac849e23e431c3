import { log } from "../../sandbox-server/log";
import { formatBytes, formatNumber } from "../../src/core/format";
import { startValkey, type ValkeyServer } from "../../tests/support/valkey-server";
import { table } from "../trials/markdown";
import { costsAt, type Costs } from "./cost";
import { mostRealWorkers, realFleet, scriptedFleet, secondsFor, type Fleet } from "./throughput";

const WORKERS = [1, 2, 4];
const FULL = { waiting: [100, 1000], rounds: 50, scriptedRuns: 40, runMs: 500, realRuns: 8 };
const TRIAL = { waiting: [10, 20], rounds: 3, scriptedRuns: 4, runMs: 20, realRuns: 0 };
type Sizes = typeof FULL;

const operations: Record<keyof Costs, string> = {
  submission: "Submit and watch",
  stop: "Stop the first",
  tick: "A tick, once a second",
};

/** The queue on a real Valkey: what more workers gain, and what an operation costs as the queue grows. */
export async function run({ trial }: { trial: boolean }): Promise<string> {
  log.level = "error";
  const sizes = trial ? TRIAL : FULL;
  const valkey = await startValkey();
  try {
    return [await throughput(valkey, sizes), await costs(valkey, sizes)].join("\n\n");
  } finally {
    await valkey.close();
  }
}

async function throughput(valkey: ValkeyServer, { scriptedRuns, runMs, realRuns }: Sizes): Promise<string> {
  const rows: (string | number)[][] = [];
  async function time(label: string, fleet: Fleet, counts: number[], runs: number): Promise<void> {
    let alone: number | undefined;
    for (const workers of counts) {
      const seconds = await secondsFor(valkey, fleet, workers, runs);
      alone ??= seconds;
      rows.push([label, workers, runs, `${formatNumber(seconds)} s`, `${formatNumber(alone / seconds)}×`]);
    }
  }
  const real = WORKERS.filter((workers) => realRuns > 0 && workers <= mostRealWorkers);
  await time("Real: two C# methods", realFleet, real, realRuns);
  if (real.length < WORKERS.length)
    await time(`**Scripted**: ${runMs} ms`, scriptedFleet(runMs), WORKERS, scriptedRuns);
  return [
    table(["Runner", "Workers", "Runs", "All done after", "Against one worker"], rows),
    "Different runs, submitted at once. A real worker is a process with two cores of its own. Where the cores are too " +
      "few, scripted runs stand in: they send samples and measure nothing, so those rows time only the queue.",
  ].join("\n\n");
}

async function costs(valkey: ValkeyServer, { waiting, rounds }: Sizes): Promise<string> {
  // The first pass only warms up this process.
  await costsAt(valkey, waiting.at(-1)!, rounds);
  const measured: Costs[] = [];
  for (const count of waiting) measured.push(await costsAt(valkey, count, rounds));
  const rows = (Object.keys(operations) as (keyof Costs)[]).flatMap((name) =>
    measured.map(({ [name]: { commands, bytes, ownMs, valkeyMs } }, index) => [
      operations[name],
      formatNumber(waiting[index]!),
      Math.round(commands),
      formatBytes(Math.round(bytes)),
      ...[ownMs, valkeyMs].map((ms) => `${ms.toFixed(2)} ms`),
    ]),
  );
  return [
    table(
      ["Operation", "Waiting", "Valkey commands", "Bytes", "CPU of the web process", "CPU of Valkey"],
      rows,
    ),
    `Means of ${rounds}, without HTTP. Commands include those within scripts. Every run is watched, and the tick leaves out the two commands with which each watched run is renewed every 10 s.`,
  ].join("\n\n");
}
