// `npm run pin -- [PLATFORM...]`: writes the lists of checksums again, from what the registries serve today.
// With no platform, it writes those of all platforms, and those of the jars.
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { glob } from "tinyglobby";
import { packageRoot } from "../sandbox-server/package-root";
import { condaPackages, type CondaId } from "../sandbox-server/toolchains/catalogue";
import { resolvePackages } from "../sandbox-server/toolchains/channel";
import { checksumLines, type Checksums } from "../sandbox-server/toolchains/checksums";
import { condaClient, condaPlatforms, packageListOf } from "../sandbox-server/toolchains/conda";
import { ensureToolchain } from "../sandbox-server/toolchains/install";
import { downloadJars, jarListOf } from "../sandbox-server/toolchains/maven";
import { never } from "../sandbox-server/within";

/** The oldest systems that the packages must run on, whatever this machine is. */
const SYSTEMS: Record<string, NodeJS.ProcessEnv> = {
  linux: { CONDA_OVERRIDE_GLIBC: "2.28", CONDA_OVERRIDE_LINUX: "4.18" },
  osx: { CONDA_OVERRIDE_OSX: "14.0" },
  win: { CONDA_OVERRIDE_WIN: "10" },
};

async function solve(id: CondaId, platform: string, work: string): Promise<Checksums> {
  const env = { ...SYSTEMS[platform.split("-")[0]!], CONDA_SUBDIR: platform };
  return resolvePackages(await condaClient(console.error, never()), id, work, { env });
}

/** Not every tool exists for every platform, so a failure leaves that one list as it was. */
async function write(list: string, gather: () => Promise<Checksums>): Promise<void> {
  const name = relative(packageRoot, list);
  try {
    const lines = checksumLines(await gather());
    await mkdir(dirname(list), { recursive: true });
    await writeFile(list, lines);
    console.log(`Wrote ${name}`);
  } catch (error) {
    console.error(`Did not write ${name}. ${(error as Error).message}`);
  }
}

async function pin(named: string[], work: string): Promise<void> {
  for (const platform of named.length > 0 ? named : Object.values(condaPlatforms))
    for (const id of Object.keys(condaPackages) as CondaId[])
      await write(packageListOf(id, platform), () => solve(id, platform, work));
  if (named.length > 0) return;

  const jdk = await ensureToolchain("jdk-25", console.error, never());
  for (const pom of await glob("{sandbox-server,bench}/**/*pom.xml", { cwd: packageRoot, absolute: true }))
    await write(jarListOf(pom), async () =>
      downloadJars(pom, await mkdtemp(join(work, "jars-")), jdk, console.error, never()),
    );
}

void mkdtemp(join(tmpdir(), "benchbook-pin-")).then((work) =>
  pin(process.argv.slice(2), work).finally(() => rm(work, { recursive: true })),
);
