/** How a conda client is asked about conda-forge. */
import { join } from "node:path";
import { condaPackages, type CondaId } from "./catalogue";
import type { Checksums } from "./checksums";
import { runTool } from "./run-tool";

/** The channel goes by its name, so that the client's own settings choose the mirror. */
export const FROM_CONDA_FORGE = ["--override-channels", "--channel", "conda-forge"];

/** Keeps a client apart from its owner's packages, and from the files and locks of any other set-up. */
export const ownPackageCache = (folder: string): NodeJS.ProcessEnv => ({
  MAMBA_ROOT_PREFIX: folder,
  CONDA_PKGS_DIRS: join(folder, "pkgs"),
});

interface Plan {
  actions: {
    LINK: { name: string }[];
    FETCH: { name: string; subdir: string; fn: string; sha256: string }[];
  };
}

/** A tool's packages and all that they depend on, in the order of installation, with the checksums of the channel's index. */
export async function resolvePackages(
  client: string,
  id: CondaId,
  work: string,
  { env, signal }: { env?: NodeJS.ProcessEnv; signal?: AbortSignal },
): Promise<Checksums> {
  // Maven's one dependency is a JDK, which it gets from us.
  const wanted = [...(id === "maven" ? ["--no-deps"] : []), ...condaPackages[id]];
  const args = ["create", "--dry-run", "--json", "--prefix", join(work, "unused"), ...FROM_CONDA_FORGE];
  const printed = await runTool(client, [...args, ...wanted], {
    env: { ...ownPackageCache(work), ...env },
    signal,
  }).catch((cause: Error) => {
    throw new Error(reasonsIn(cause.message) || cause.message, { cause });
  });
  // Warnings may come before and after it.
  const { LINK, FETCH } = (JSON.parse(/^\{[^]*^\}/m.exec(printed)?.[0] ?? printed) as Plan).actions;
  const inOrder = LINK.map(({ name }) => FETCH.find((each) => each.name === name)!);
  return new Map(inOrder.map(({ subdir, fn, sha256 }) => [`${subdir}/${fn}`, sha256]));
}

/** With `--json`, a client also gives its errors as JSON. */
const reasonsIn = (printed: string): string =>
  [...printed.matchAll(/"message": (".*")/g)].map(([, text]) => JSON.parse(text!) as string).join("\n");
