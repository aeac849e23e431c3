import { join } from "node:path";
import which from "which";
import { buildOnce, cacheFolder, findBuilt } from "./cache";
import { withLock } from "./lock";
import { downloadMicromamba, micromambaFor } from "./micromamba";
import { runTool } from "./run-tool";
import type { Progress } from "./toolchain";

const clients = ["micromamba", "mamba", "conda"];

/** A client wants to make the prefix itself, so it lies one level down in its cached folder. */
const prefixIn = (folder: string) => join(folder, "env");

export async function findPrefix(name: string, packages: string[]): Promise<string | undefined> {
  const folder = await findBuilt(name, { files: [], facts: packages });
  return folder && prefixIn(folder);
}

/** Installs packages from conda-forge into a prefix of their own, once. Gives that prefix. */
export async function installPrefix(
  name: string,
  packages: string[],
  progress: Progress,
  signal: AbortSignal,
  flags: string[] = [],
): Promise<string> {
  async function create(folder: string): Promise<void> {
    const client = await condaClient(progress, signal);
    const downloads = join(cacheFolder(), "downloads");
    const args = ["create", "--yes", "--quiet", "--override-channels", "--channel", "conda-forge", ...flags];
    // All that it downloads stays in our cache, apart from its owner's packages.
    const env = {
      MAMBA_ROOT_PREFIX: downloads,
      CONDA_PKGS_DIRS: join(downloads, "pkgs"),
    };
    await withLock(downloads, signal, () => {
      progress(`Installing ${packages[0]?.replace("==", " ")} from conda-forge`);
      return runTool(client, [...args, "--prefix", prefixIn(folder), ...packages], { env, signal });
    });
  }
  return prefixIn(await buildOnce(name, { files: [], facts: packages }, signal, create, progress));
}

async function condaClient(progress: Progress, signal: AbortSignal): Promise<string> {
  for (const name of clients) {
    const client = await which(name, { nothrow: true });
    if (client) return client;
  }
  return downloadMicromamba(micromambaFor(process.platform, process.arch), progress, signal);
}
