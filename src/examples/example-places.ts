import { existsSync } from "node:fs";
import path from "node:path";
import type { Example } from "../core/example";

const CONFIG_FILES = ["js", "ts", "mjs", "cjs", "mts", "cts"].map((type) => `docusaurus.config.${type}`);

export interface FoundExample {
  example: Example;
  /** Where its recording belongs. */
  folder: string;
  /** The page that holds its source, if the folder does not. */
  page?: string;
}

export const folderOfExample = (siteDir: string, id: string): string => path.join(siteDir, "examples", id);

/** The nearest folder at or above `place` that holds a site's configuration, or else the current one. */
export function siteAround(place: string): string {
  const folder = path.resolve(place);
  if (CONFIG_FILES.some((name) => existsSync(path.join(folder, name)))) return folder;
  return folder === path.dirname(folder) ? process.cwd() : siteAround(path.dirname(folder));
}
