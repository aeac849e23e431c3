import { setTimeout as sleep } from "node:timers/promises";
import { descendantsOf, signalAll } from "../../sandbox-server/jail/process-tree";
import type { Chance } from "./chance";
import type { Deployment } from "./deployment";
import type { Excuse } from "./ledger";
import { roleOf, type Role } from "./leftovers";
import type { Service } from "./service";
import { until } from "./until";

export interface Fault {
  name: string;
  excuses: Excuse[];
  /** A new process has nothing of what the old one may have leaked. */
  restarts?: boolean;
  /** Resolves once what the soak itself must undo is undone. */
  inflict(): Promise<unknown>;
}

/** `pauses` are the seconds for which a service or Valkey may be suspended. */
export function faultsOf(deployment: Deployment, chance: Chance, pauses: number[]): Fault[] {
  const { servers, workers, valkey } = deployment;

  async function suspend(target: Pick<Service, "signal">): Promise<void> {
    target.signal("SIGSTOP");
    await sleep(chance.among(pauses) * 1000);
    target.signal("SIGCONT");
  }

  const ofServices = (role: string, services: Service[], ofEnding: Excuse[]): Fault[] => [
    { name: `${role} suspended`, excuses: ["server"], inflict: () => suspend(chance.among(services)) },
    ...(["SIGKILL", "SIGTERM"] as const).map((signal) => ({
      name: `${role} ended with ${signal}`,
      excuses: ofEnding,
      restarts: true,
      async inflict() {
        const service = chance.among(services);
        await service.end(signal);
        await service.start();
      },
    })),
  ];

  /** It may be the runtime, or either process of its jail. Nobody resumes one that is suspended. */
  const ofJailed = (role: Role): Fault[] =>
    (["SIGKILL", "SIGSTOP"] as const).map((signal) => ({
      name: `${role} ${signal === "SIGKILL" ? "killed" : "suspended"}`,
      excuses: signal === "SIGKILL" && role === "guest" ? ["server", "killed"] : ["server"],
      async inflict() {
        const victim = await until(`a ${role}`, () => {
          const all = [...servers, ...workers].flatMap(({ pid }) => descendantsOf(pid));
          return chance.among(all.filter((pid) => roleOf(pid) === role));
        });
        signalAll([victim], signal);
      },
    }));

  const jailed = [...ofJailed("compiler"), ...ofJailed("guest")];
  if (!valkey) return [...jailed, ...ofServices("server", servers, ["server", "forgotten"])];
  return [
    ...jailed,
    ...ofServices("server", servers, []),
    ...ofServices("worker", workers, ["server"]),
    { name: "Valkey suspended", excuses: ["server"], inflict: () => suspend(valkey) },
    {
      name: "Valkey ended with SIGKILL",
      excuses: ["server", "forgotten"],
      async inflict() {
        await valkey.kill();
        await sleep(chance.below(1000));
        await valkey.start();
      },
    },
  ];
}
