import { dirname } from "node:path";
import { catalogue, labelOf, runtimeBehind } from "./catalogue";
import { installPrefix } from "./conda";
import { findToolchain } from "./find";
import { fetchJars } from "./maven";
import { scalaPom } from "./scala";
import type { Progress, Toolchain, ToolId } from "./toolchain";

/** Finds a toolchain, or installs it. Safe to call from several processes at once. */
export async function ensureToolchain(id: ToolId, progress: Progress, signal: AbortSignal): Promise<Toolchain> {
  const present = await findToolchain(id);
  if (present) return present;

  const folder = await install(id, progress, signal).catch((cause: Error) => {
    throw new Error(`Could not install ${labelOf(id)}. ${cause.message}`, { cause });
  });
  const installed = await findToolchain(id);
  if (installed) return installed;
  throw new Error(
    `The ${labelOf(id)} in ${folder} does not work. Delete that folder to have it installed again.`,
  );
}

/** Gives the cached folder that the toolchain went into. */
async function install(id: ToolId, progress: Progress, signal: AbortSignal): Promise<string> {
  if (id !== "scala") return dirname(await installPrefix(id, catalogue[id].packages, progress));
  return fetchJars(scalaPom, await ensureToolchain(runtimeBehind(id), progress, signal), progress);
}
