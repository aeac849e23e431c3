import { existsSync } from "node:fs";
import { realpath } from "node:fs/promises";
import { cacheFolder } from "./cache";
import { catalogue, type CondaToolId } from "./catalogue";
import { findPrefix } from "./conda";
import type { Installation } from "./kinds";
import { mountsOf } from "./mounts";
import { closedToJail } from "./permissions";
import { findScala } from "./scala";
import type { Toolchain, ToolId } from "./toolchain";

/** Only finds are remembered: another process may install what is missing at any time. */
const found = new Map<string, Toolchain>();

/** A toolchain that is ready to use: the one in our cache, or else a suitable one that the machine has. */
export async function findToolchain(id: ToolId): Promise<Toolchain | undefined> {
  const key = `${id} ${cacheFolder()}`;
  const known = found.get(key);
  if (known && existsSync(known.program)) return known;

  const toolchain = id === "scala" ? await findScala() : await locate(id);
  if (toolchain) found.set(key, toolchain);
  return toolchain;
}

async function locate(id: CondaToolId): Promise<Toolchain | undefined> {
  const installation = (await inCache(id)) ?? (await onSystem(id));
  if (!installation) return undefined;
  const { home, program, version } = installation;
  return { home, program, version, mounts: await mountsOf(installation) };
}

async function inCache(id: CondaToolId): Promise<Installation | undefined> {
  const { kind, packages } = catalogue[id];
  const prefix = await findPrefix(id, packages);
  if (!prefix) return undefined;
  const installation = await kind.inspect(kind.condaHome(prefix)).catch(() => undefined);
  // A prefix holds the toolchain and the libraries that it opens by name, and nothing else.
  return installation && { ...installation, roots: [prefix], openedByName: undefined };
}

async function onSystem(id: CondaToolId): Promise<Installation | undefined> {
  const { kind } = catalogue[id];
  for (const home of new Set(await kind.systemHomes())) {
    const installation = await realpath(home)
      .then(kind.inspect)
      .catch(() => undefined);
    if (installation && !(await closedToJail(installation.program))) return installation;
  }
  return undefined;
}
