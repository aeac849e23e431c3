import type { Knobs } from "./knobs";
import type { RunRequest } from "./request";
import { languageFacts, runtimes, type RuntimeId } from "./runtimes";

/** One thing to compile and run: the request itself, or one series of its comparison. */
export interface Variant {
  series?: string;
  runtime: RuntimeId;
  knobs: Knobs;
  source: string;
}

export function runtimeOf(request: Pick<RunRequest, "language" | "runtime">): RuntimeId {
  return request.runtime ?? languageFacts[request.language].defaultRuntime;
}

export function variantsOf(request: Omit<RunRequest, "preset" | "goal">): Variant[] {
  const base = { runtime: runtimeOf(request), knobs: request.knobs ?? {}, source: request.source };
  if (!request.compare) return [base];

  const runtimesDiffer = request.compare.some(({ runtime = base.runtime }) => runtime !== base.runtime);
  const taken = new Set<string>();
  return request.compare.map(({ label, runtime = base.runtime, knobs = {}, source = base.source }) => {
    const changes = Object.entries(knobs).map(([id, value]) => `${id}=${value}`);
    if (runtimesDiffer) changes.unshift(runtimes[runtime].label);
    const series = unusedName(label ?? (changes.join(", ") || "default"), taken);
    // The request's knobs mean nothing to a runtime of another family.
    const inherited = runtimes[runtime].family === runtimes[base.runtime].family ? base.knobs : {};
    return { series, runtime, knobs: { ...inherited, ...knobs }, source };
  });
}

/** Numbers a name that is already taken, and takes it. */
export function unusedName(wanted: string, taken: Set<string>): string {
  let name = wanted;
  for (let copy = 2; taken.has(name); copy++) name = `${wanted} (${copy})`;
  taken.add(name);
  return name;
}
