import envPaths from "env-paths";
import { createHash, type Hash } from "node:crypto";
import { existsSync } from "node:fs";
import { access, constants, readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { isLocked, withLock } from "./lock";
import { closedToJail, jailDropsRoot, makeOpenFolder, openToJail } from "./permissions";
import type { Progress } from "./toolchain";

/** What a cached folder is made from: files or folders, by their content, and anything else as text. */
export interface Inputs {
  files: string[];
  facts: string[];
}

/** Written last. A folder without it is what an interrupted build left behind. */
const MARKER = ".complete";

export function cacheFolder(): string {
  if (process.env.BENCHBOOK_CACHE) return resolve(process.env.BENCHBOOK_CACHE);
  // The jail's user cannot enter root's home.
  return jailDropsRoot() ? "/var/cache/benchbook" : envPaths("benchbook", { suffix: "" }).cache;
}

/** Makes the cache folder if need be, and rejects with advice if it cannot be written. */
export async function prepareCache(): Promise<void> {
  try {
    await makeOpenFolder(cacheFolder());
    await access(cacheFolder(), constants.W_OK);
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    throw new Error(
      `Cannot write to the cache folder ${cacheFolder()} (${code}). Set BENCHBOOK_CACHE to another folder.`,
      { cause },
    );
  }
}

/** Says what keeps the jail from running what the cache holds, if anything does. */
export async function cacheProblem(): Promise<string | undefined> {
  const closed = await closedToJail(cacheFolder());
  if (!closed) return undefined;
  return (
    `Started by root, the jail runs as an unprivileged user, and ${closed} keeps that user out of the cache. ` +
    "Set BENCHBOOK_CACHE to a folder that everyone may read, or unset it."
  );
}

/** The folder that `buildOnce` made from these inputs, if it has. */
export async function findBuilt(name: string, inputs: Inputs): Promise<string | undefined> {
  const folder = await folderFor(name, inputs);
  return isComplete(folder) ? folder : undefined;
}

/**
 * Gives a folder built from these inputs, building it if no process has yet. It is built where it stays,
 * because conda prefixes and class-data archives remember their paths and cannot be moved into place.
 */
export async function buildOnce(
  name: string,
  inputs: Inputs,
  signal: AbortSignal,
  build: (folder: string) => Promise<void>,
  progress?: Progress,
): Promise<string> {
  const folder = await folderFor(name, inputs);
  if (isComplete(folder)) return folder;

  await prepareCache();
  if (isLocked(folder)) progress?.(`Waiting for an earlier set-up of ${name}`);
  await withLock(folder, signal, async (assertHeld) => {
    if (isComplete(folder)) return;
    await remove(folder);
    await makeOpenFolder(folder);
    try {
      await build(folder);
      await openToJail(folder);
    } catch (error) {
      assertHeld();
      await remove(folder);
      throw error;
    }
    assertHeld();
    await writeFile(join(folder, MARKER), "");
  });
  return folder;
}

const isComplete = (folder: string) => existsSync(join(folder, MARKER));
const remove = (folder: string) => rm(folder, { recursive: true, force: true, maxRetries: 5 });

async function folderFor(name: string, { files, facts }: Inputs): Promise<string> {
  const hash = createHash("sha256").update(JSON.stringify([process.platform, process.arch, ...facts]));
  for (const file of files) await hashContent(hash, file, basename(file));
  return join(cacheFolder(), `${name}-${hash.digest("hex").slice(0, 12)}`);
}

/** Leaves out where the input lies, so that two checkouts share their builds. */
async function hashContent(hash: Hash, path: string, label: string): Promise<void> {
  const status = await stat(path);
  if (status.isDirectory()) {
    const names = (await readdir(path)).sort();
    for (const name of names) await hashContent(hash, join(path, name), `${label}/${name}`);
  } else {
    hash.update(`${label}\0${status.size}\0`).update(await readFile(path));
  }
}
