import { dirname } from "node:path";
import { labelOf } from "../../src/core/languages";
import { toolOf } from "./catalogue";
import { installPrefix } from "./conda";
import { findToolchain } from "./find";
import { fetchJars } from "./maven";
import type { Progress, Toolchain, ToolId } from "./toolchain";

/** Finds a toolchain, or installs it. Safe to call from several processes at once. */
export async function ensureToolchain(
  id: ToolId,
  progress: Progress,
  signal: AbortSignal,
): Promise<Toolchain> {
  const present = await findToolchain(id);
  if (present) return present;

  const label = id === "bubblewrap" ? id : labelOf(id);
  const folder = await install(id, progress, signal).catch((cause: Error) => {
    signal.throwIfAborted();
    throw new Error(`Could not install ${label}. ${cause.message}`, { cause });
  });
  const installed = await findToolchain(id);
  if (installed) return installed;
  throw new Error(`The ${label} in ${folder} does not work. Delete that folder to have it installed again.`);
}

/** Gives the cached folder that the toolchain went into. */
async function install(id: ToolId, progress: Progress, signal: AbortSignal): Promise<string> {
  const tool = toolOf(id);
  if (tool.from === "conda") return dirname(await installPrefix(id, tool.packages, progress, signal));
  return fetchJars(tool.pom, await ensureToolchain(tool.jdk, progress, signal), progress, signal);
}
