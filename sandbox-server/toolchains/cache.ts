import envPaths from "env-paths";
import { createHash, randomBytes, type Hash } from "node:crypto";
import { existsSync } from "node:fs";
import { access, constants, readdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { withLock } from "./lock";
import { closedToJail, jailDropsRoot, makeOpenFolder, openToJail } from "./permissions";
import type { Progress } from "./toolchain";

/** What a cached folder is made from: files or folders, by their content, and anything else as text. */
export interface Inputs {
  files: string[];
  facts: string[];
}

/** An attempt renames the first of these files to the second when it is done. Whoever gives it up deletes the first. */
const [BUILDING, COMPLETE] = [".building", ".complete"];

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
  return builtFor(await keyFor(name, inputs));
}

/**
 * Gives a folder built from these inputs, building it if no process has yet. It is built where it stays,
 * because conda prefixes and class-data archives remember their paths and cannot be moved into place.
 * Each attempt has a folder of its own, so one that was suspended and overtaken can spoil nothing.
 */
export async function buildOnce(
  name: string,
  inputs: Inputs,
  signal: AbortSignal,
  build: (folder: string) => Promise<void>,
  progress?: Progress,
): Promise<string> {
  const key = await keyFor(name, inputs);
  const onWait = (): void => progress?.(`Waiting for an earlier set-up of ${name}`);
  let folder = await builtFor(key);
  while (!folder) {
    await prepareCache();
    folder = await withLock(
      join(cacheFolder(), key),
      signal,
      onWait,
      async () => (await builtFor(key)) ?? attempt(key, build),
    );
  }
  return folder;
}

/** Gives nothing if another process gave this attempt up. */
async function attempt(key: string, build: (folder: string) => Promise<void>): Promise<string | undefined> {
  for (const earlier of await attemptsAt(key)) await giveUp(earlier);
  const folder = join(cacheFolder(), `${key}-${randomBytes(3).toString("hex")}`);
  await makeOpenFolder(folder);
  await writeFile(join(folder, BUILDING), "");
  try {
    await build(folder);
    await openToJail(folder);
    await rename(join(folder, BUILDING), join(folder, COMPLETE));
    return folder;
  } catch (error) {
    const wasOvertaken = !existsSync(join(folder, BUILDING));
    await giveUp(folder);
    if (!wasOvertaken) throw error;
  }
}

async function giveUp(folder: string): Promise<void> {
  // Its installer may still be writing, or it may be another user's. It is never used in either case.
  try {
    await rm(join(folder, BUILDING), { force: true });
    if (!isComplete(folder)) await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  } catch {
    return;
  }
}

const isComplete = (folder: string) => existsSync(join(folder, COMPLETE));

const builtFor = async (key: string): Promise<string | undefined> => (await attemptsAt(key)).find(isComplete);

/** All the folders that are ready. The list grows when any process finishes a set-up. */
export const completeBuilds = async (): Promise<string[]> => (await cachedFolders()).filter(isComplete);

async function cachedFolders(): Promise<string[]> {
  const names = await readdir(cacheFolder()).catch(() => []);
  return names.sort().map((name) => join(cacheFolder(), name));
}

async function attemptsAt(key: string): Promise<string[]> {
  return (await cachedFolders()).filter((folder) => `${basename(folder)}-`.startsWith(`${key}-`));
}

async function keyFor(name: string, { files, facts }: Inputs): Promise<string> {
  const hash = createHash("sha256").update(JSON.stringify([process.platform, process.arch, ...facts]));
  for (const file of files) await hashContent(hash, file, basename(file));
  return `${name}-${hash.digest("hex").slice(0, 12)}`;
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
