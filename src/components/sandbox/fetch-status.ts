/** Every page asks this as it opens, so it does without zod, which would add a seventh to a chapter's script. */
import type { Health, ReadyRuntime } from "../../core/request";
import { runtimeIds } from "../../core/runtimes";
import type { SandboxStatus } from "./connection";

const TIMEOUT_MS = 10_000;

/** Rejects if what answers is not a sandbox. */
export async function fetchStatus(address: string): Promise<SandboxStatus> {
  const get = async <Body>(route: string): Promise<Body> =>
    (await fetch(address + route, { signal: AbortSignal.timeout(TIMEOUT_MS) })).json();

  const health = await get<Health>("/api/health");
  if (!isHealth(health)) throw new Error(`${address} is not a sandbox.`);
  const { status, isolation, message, longPresets, needsKey } = health;
  if (status === "setting-up") return { state: "setting-up", isolation, message };
  if (isolation === "unavailable") return { state: "unavailable", isolation, message };
  const runtimes = (await get<ReadyRuntime[]>("/api/runtimes")).filter(isKnownRuntime);
  return { state: "ready", isolation, message, runtimes, longPresets, needsKey };
}

const isText = (value: unknown): boolean => typeof value === "string";

const isHealth = ({ status, isolation, message = "" }: Health): boolean =>
  ["setting-up", "ready"].includes(status) && [isolation, message].every(isText);

/** A newer sandbox may list runtimes that this page has never heard of. */
const isKnownRuntime = ({ id, label, version, languages, machine }: ReadyRuntime): boolean =>
  runtimeIds.includes(id) &&
  [languages, machine?.instructions ?? []].every(Array.isArray) &&
  [label, version, ...languages].every(isText);
