import { readFile } from "node:fs/promises";
import path from "node:path";
import { glob } from "tinyglobby";
import type { Files, ProjectTemplates } from "../../../../src/core/export/project/project";
import { languages } from "../../../../src/core/languages";
import { packageRoot } from "../../../package-root";

export async function readProjectTemplates(): Promise<ProjectTemplates> {
  const exporters: ProjectTemplates["exporters"] = {};
  // The build bundles every file that this path could name.
  for (const id of languages)
    exporters[id] = (await import(`../../../languages/${id}/export/index.mts`)).default;
  return {
    shared: await filesIn("src/core/export/templates", ["**"]),
    languages: await filesIn("sandbox-server/languages", ["*/imports.txt", "*/export/templates/**"]),
    engine: await filesIn("sandbox-server/runtimes/dotnet/engine", ["**/*.cs"]),
    exporters,
  };
}

async function filesIn(folder: string, patterns: string[]): Promise<Files> {
  const cwd = path.join(packageRoot, folder);
  const files: Files = {};
  for (const name of (await glob(patterns, { cwd })).sort())
    files[name] = await readFile(path.join(cwd, name), "utf8");
  return files;
}
