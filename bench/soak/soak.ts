import { appendFile } from "node:fs/promises";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { descendantsOf } from "../../sandbox-server/jail/process-tree";
import { Chance } from "./chance";
import { Client } from "./client";
import { createDeployment, type Deployment, type Layout } from "./deployment";
import { faultsOf } from "./faults";
import { Ledger } from "./ledger";
import { commandOf, heldLocks, holdingsOf, markedProcesses, type Holdings } from "./leftovers";
import { benchmarkOf, soakLanguages } from "./programs";
import { readOnce, type Receipt } from "./readers";
import { teachOnce } from "./rooms";
import { runToEnd } from "./runs";
import { until } from "./until";

export interface SoakPlan {
  layout: Layout;
  seed: number;
  /** It also goes on until each kind of fault has happened. */
  stops: number;
  /** The most seconds between two faults. */
  calm: number;
  /** The seconds for which a service or Valkey may be suspended. */
  pauses: number[];
  logFolder: string;
}

const READERS = 4;
/** After this share of the stops no service is restarted, so that a leak has time to show. */
const RESTARTING_SHARE = 2 / 3;
const MOST_VIOLATIONS = 20;

/** Readers and faults at random on real servers. The seed fixes each actor's choices, but not their timing. */
export async function soak(plan: SoakPlan): Promise<Ledger> {
  const deployment = await createDeployment(plan.layout, plan.logFolder);
  const { urls, servers, workers } = deployment;
  const [ledger, chance, receipts] = [new Ledger(), new Chance(plan.seed), [] as Receipt[]];
  const clientOf = (chosen = urls): Client => new Client(chosen, chance.fork(), ledger);

  /** Leaves every compiler started and every connection open, so that two rests can be compared. */
  async function useEverything(): Promise<void> {
    for (const language of soakLanguages) {
      // So many that each worker takes some from BullMQ.
      const runs = Array.from({ length: 8 }, async (_, index) => {
        const client = clientOf([urls[index % urls.length]!]);
        const request = benchmarkOf(language, index);
        await until("a run to succeed", async () => (await runToEnd(client, request))?.status === "ok");
        await client.require(200, "POST", "/api/diagnostics", request);
      });
      await Promise.all(runs);
    }
  }

  await ledger.attempt("The soak could not go on", async () => {
    await Promise.all([...servers, ...workers].map((service) => service.start()));
    await useEverything();
    const fresh = await holdingsAtRest(deployment);

    let isOver = false;
    const actors = [teachOnce, ...Array.from({ length: READERS }, () => readOnce)].map(async (act) => {
      const client = clientOf();
      while (!isOver) await ledger.attempt(act.name, () => act(client, receipts));
    });
    await ledger.attempt("A fault", () => inflictFaults(deployment, plan, chance.fork(), ledger));
    isOver = true;
    await Promise.all(actors);
    await useEverything();
    await checkRest(deployment, fresh, ledger);

    for (const server of servers) await server.end("SIGKILL");
    await Promise.all(servers.map((server) => server.start()));
    for (const receipt of receipts) await ledger.attempt("After a restart", receipt);
    await Promise.all([...servers, ...workers].map((service) => service.end("SIGTERM")));
    await checkOwners(deployment, ledger);
  });
  await deployment.remove();
  return ledger;
}

async function inflictFaults(
  deployment: Deployment,
  plan: SoakPlan,
  chance: Chance,
  ledger: Ledger,
): Promise<void> {
  const faults = faultsOf(deployment, chance, plan.pauses);
  const deck = chance.shuffled(faults);
  const progress = (): number => ledger.total("Stops") / plan.stops;
  for (let count = 0; count < faults.length || progress() < 1; count++) {
    if (ledger.violations.length > MOST_VIOLATIONS) return;
    if (deck.length === 0) deck.push(...chance.shuffled(faults));
    const { name, excuses, restarts, inflict } = deck.pop()!;
    if (restarts && count >= faults.length && progress() > RESTARTING_SHARE) continue;
    await sleep(chance.below(plan.calm * 1000));
    const line = `${new Date().toISOString()} ${name}, after ${ledger.total("Stops")} stops\n`;
    await appendFile(path.join(plan.logFolder, "faults.log"), line);
    await ledger.excusing(excuses, inflict);
    ledger.count(`Faults: ${name}`);
  }
}

/** Spares start a little after a run, so rest is a second with no lock and no change. */
function holdingsAtRest({ servers, workers, lockGroup }: Deployment): Promise<Holdings[]> {
  const read = (): Holdings[] => [...servers, ...workers].map(({ pid }) => holdingsOf(pid));
  return until("a rest with no lock held", async () => {
    const before = read();
    await sleep(1000);
    return heldLocks(lockGroup).length === 0 && isDeepStrictEqual(before, read()) && before;
  });
}

async function checkRest(deployment: Deployment, fresh: Holdings[], ledger: Ledger): Promise<void> {
  const services = [...deployment.servers, ...deployment.workers];
  for (const [index, holdings] of (await holdingsAtRest(deployment)).entries()) {
    const first = fresh[index]!;
    // After a slow question, a compiler keeps a second process for some minutes.
    const most = { ...first, "compiler processes": first["compiler processes"] * 2 };
    for (const kind of Object.keys(most) as (keyof Holdings)[]) {
      const message = `${services[index]!.name} began with ${first[kind]} ${kind}, and rests with ${holdings[kind]}.`;
      ledger.expect(holdings[kind] <= most[kind], message);
    }
  }
  await checkOwners(deployment, ledger);
}

async function checkOwners({ servers, workers, mark, lockGroup }: Deployment, ledger: Ledger): Promise<void> {
  function leftovers(): string[] {
    const marked = markedProcesses(mark);
    const alive = [...servers, ...workers].filter(({ isAlive }) => isAlive);
    const owned = alive.flatMap(({ pid }) => [pid, ...descendantsOf(pid)]);
    return [...marked.filter((pid) => !owned.includes(pid)).map(commandOf), ...heldLocks(lockGroup)];
  }
  // The kernel needs a moment to end a jail.
  await until("the last processes to end", () => leftovers().length === 0, 30).catch(() =>
    ledger.expect(false, `These have no owner: ${leftovers().join("; ")}`),
  );
}
