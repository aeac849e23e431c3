import Sqlite, { type Database } from "better-sqlite3";
import { copyFile, mkdtemp, rename, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { openDatabase, refuseLaterVersion, versionOf } from "./database";
import type { Store } from "./store";

/** Copies the store while a server may be using it. `file` appears whole, or stays as it was. */
export async function backUp(store: Store, file: string): Promise<void> {
  const partial = `${file}.${process.pid}.partial`;
  try {
    await writeFile(partial, "", { mode: 0o600 });
    await store.database.backup(partial);
    await rename(partial, file);
  } finally {
    await rm(partial, { force: true });
  }
}

/**
 * Adds what the backup has and the store lacks, so that nothing made since is lost
 * and nothing deleted since comes back. Gives the number of links added.
 */
export async function restore(store: Store, file: string): Promise<number> {
  checkBackup(file);
  const scratch = await mkdtemp(path.join(tmpdir(), "benchbook-restore-"));
  try {
    // An older backup needs migrating, which must not change the operator's file.
    const copy = path.join(scratch, "backup.sqlite");
    await copyFile(file, copy);
    openDatabase(copy).close();
    store.database.prepare("ATTACH ? AS backup").run(copy);
    try {
      return await store.write(merge);
    } finally {
      store.database.exec("DETACH backup");
    }
  } finally {
    await rm(scratch, { recursive: true });
  }
}

function merge(database: Database): number {
  const count = database.prepare<[], number>("SELECT count(body) FROM main.links").pluck();
  const before = count.get() ?? 0;
  for (const table of ["links", "rooms", "keys"])
    database.exec(`INSERT OR IGNORE INTO main.${table} SELECT * FROM backup.${table}`);
  return (count.get() ?? 0) - before;
}

function checkBackup(file: string): void {
  let backup: Database | undefined;
  try {
    backup = new Sqlite(file, { readonly: true, fileMustExist: true });
    if (versionOf(backup) === 0) throw new Error("It is not a backup of Benchbook's.");
    refuseLaterVersion(backup);
    if (backup.pragma("integrity_check", { simple: true }) !== "ok") throw new Error("It is damaged.");
  } catch (error) {
    throw new Error(`${file} cannot be restored, and nothing was changed. ${(error as Error).message}`);
  } finally {
    backup?.close();
  }
}
