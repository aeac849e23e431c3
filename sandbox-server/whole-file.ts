/** How every command writes a file: whole or not at all, whatever happens to this process. */
import { randomUUID } from "node:crypto";
import { chmodSync, existsSync, lstatSync, readlinkSync, realpathSync, rmSync, statSync } from "node:fs";
import { rename, writeFile } from "node:fs/promises";
import { constants } from "node:os";
import path from "node:path";

/** Where a write to `file` lands. A symbolic link is followed, also to a file that does not exist yet. */
export function targetOf(file: string): string {
  if (statSync(file, { throwIfNoEntry: false })) return realpathSync.native(file);
  const folder = realpathSync.native(path.dirname(file));
  const isLink = lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? targetOf(path.resolve(folder, readlinkSync(file))) : path.join(folder, path.basename(file));
}

/** In the same folder, since only a rename within one file system is a single step. */
export const draftBeside = (target: string): string =>
  path.join(path.dirname(target), `.benchbook-${randomUUID()}.partial`);

/** A named pipe or a device has no contents to protect, and must not be replaced. */
export function isStream(file: string): boolean {
  const stats = statSync(file, { throwIfNoEntry: false });
  return stats !== undefined && !stats.isFile() && !stats.isDirectory();
}

export function writeWhole(file: string, contents: string | Uint8Array): Promise<void> {
  if (isStream(file)) return writeFile(file, contents);
  const mode = statSync(file, { throwIfNoEntry: false })?.mode;
  return makeWhole(file, (draft) => writeFile(draft, contents, { flag: "wx", flush: true, mode }));
}

/**
 * `make` creates a file or a folder under a temporary name. It then takes the place of `file`,
 * and also its permissions, unless it is private.
 */
export async function makeWhole(
  file: string,
  make: (draft: string) => Promise<void>,
  { isPrivate = false } = {},
): Promise<void> {
  const target = targetOf(file);
  const draft = draftBeside(target);
  await withScratch(draft, async () => {
    await make(draft);
    if (!isPrivate && existsSync(target)) chmodSync(draft, statSync(target).mode);
    await rename(draft, target);
  });
}

const ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Removes a file or a folder when the task ends, or when a signal ends the process first. */
export async function withScratch<Value>(scratch: string, task: () => Promise<Value>): Promise<Value> {
  const discard = (): void => rmSync(scratch, { force: true, recursive: true });
  // The default action of a signal would skip the exit event.
  const exit = (signal: NodeJS.Signals): never => process.exit(128 + constants.signals[signal]);
  process.on("exit", discard);
  for (const signal of ENDING_SIGNALS) process.prependListener(signal, exit);
  try {
    return await task();
  } finally {
    discard();
    process.off("exit", discard);
    for (const signal of ENDING_SIGNALS) process.off(signal, exit);
  }
}
