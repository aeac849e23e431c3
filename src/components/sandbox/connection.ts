import type { Health, ReadyRuntime } from "../../core/request";
import type { Language } from "../../core/languages";
import type { RuntimeId } from "../../core/runtimes";

export interface SandboxStatus extends Partial<Omit<Health, "status">> {
  /** `absent`: nothing answers. `unavailable`: a server answers, but can run no code. */
  state: "checking" | "absent" | "setting-up" | "unavailable" | "ready";
  runtimes?: ReadyRuntime[];
}

/** What `benchbook setup` must install before the language runs on the runtime. Empty if nothing, or unknown. */
export function missingSetup({ runtimes }: SandboxStatus, language: Language, id: RuntimeId): string[] {
  if (!runtimes) return [];
  const ready = runtimes.find((runtime) => runtime.id === id);
  if (ready?.languages.includes(language)) return [];
  const lacksScala = language === "scala" && !runtimes.some(({ languages }) => languages.includes("scala"));
  return [...(ready && lacksScala ? [] : [id]), ...(lacksScala ? ["scala"] : [])];
}

export const setupCommand = (ids: string[]): string => `benchbook setup ${[...new Set(ids)].join(" ")}`;
