import { createHash } from "node:crypto";
import type { RunRequest } from "../../../src/core/request";
import { requestedSetups, setupKey, setupOf } from "../../../src/core/setup";
import type { Run, Worker } from "./state";

export type RunSummary = Pick<Run, "fingerprint" | "language" | "runtimes" | "preset">;

/** All that the scheduler needs to know of a request. */
export function summaryOf(request: RunRequest): RunSummary {
  const { language, preset = "quick", own } = request;
  const runtimes = [...new Set(requestedSetups(request).map(({ runtime }) => runtime))];
  return { language, runtimes, preset, fingerprint: own ? undefined : fingerprintOf(request) };
}

/** A default is the same whether it is spelt out or not, and knobs and methods have no order. */
function fingerprintOf(request: RunRequest): string {
  const { language, preset = "quick", goal = "measure", methods } = request;
  const series = requestedSetups(request).map((setup) => [setup.series, setupKey(setup)]);
  const facts = [language, setupKey(setupOf(request)), preset, goal, methods?.toSorted(), series];
  return createHash("sha256").update(JSON.stringify(facts)).digest("base64url");
}

export function canTake(worker: Pick<Worker, "runtimes">, run: Pick<Run, "language" | "runtimes">): boolean {
  const has = (wanted: string): boolean =>
    worker.runtimes?.some(({ id, languages }) => id === wanted && languages.includes(run.language)) ?? true;
  return run.runtimes.every(has);
}
