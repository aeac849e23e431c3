import type { ReadyRuntime } from "../src/core/request";
import { languages, runtimesOf, type Language } from "../src/core/languages";
import { runtimeIds, runtimes, type RuntimeId } from "../src/core/runtimes";
import { failed } from "./runner/run-error";
import { findToolchain } from "./toolchains/find";
import type { ToolId } from "./toolchains/toolchain";

/** What a language needs beside its runtime. */
const compilerOf: Record<Language, ToolId | undefined> = {
  java: undefined,
  scala: "scala",
  csharp: "dotnet-10",
};

async function missingTool(runtime: RuntimeId, language: Language): Promise<ToolId | undefined> {
  for (const id of [runtime, compilerOf[language]]) if (id && !(await findToolchain(id))) return id;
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
