import type { ReadyRuntime } from "../src/core/request";
import { languages, requiredTools, runtimesOf, type Installable, type Language } from "../src/core/languages";
import { runtimeIds, runtimes, type RuntimeId } from "../src/core/runtimes";
import { failed } from "./runner/run-error";
import { findToolchain } from "./toolchains/find";

async function missingTool(runtime: RuntimeId, language: Language): Promise<Installable | undefined> {
  for (const id of requiredTools(language, runtime)) if (!(await findToolchain(id))) return id;
  return undefined;
}

export async function requireInstalled(runtime: RuntimeId, language: Language): Promise<void> {
  const missing = await missingTool(runtime, language);
  if (missing) throw failed(`${missing} is not installed here. Run \`benchbook setup ${missing}\`.`);
}

export async function readyRuntimes(): Promise<ReadyRuntime[]> {
  const ready: ReadyRuntime[] = [];
  for (const id of runtimeIds) {
    const toolchain = await findToolchain(id);
    if (!toolchain) continue;
    const usable: Language[] = [];
    for (const language of languages) {
      if (runtimesOf(language).includes(id) && !(await missingTool(id, language))) usable.push(language);
    }
    if (usable.length > 0)
      ready.push({ id, label: runtimes[id].label, version: toolchain.version, languages: usable });
  }
  return ready;
}
