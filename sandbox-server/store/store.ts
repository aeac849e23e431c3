import Sqlite, { type Database } from "better-sqlite3";
import { randomBytes } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { Refusal } from "../admission/refusal";
import { formatBytes } from "../../src/core/format";
import { openDatabase } from "./database";

export const databaseFileIn = (folder: string): string => path.join(folder, "benchbook.sqlite");

/** The server's one file: links, rooms and its signing keys. It opens on use, so that the book is served even if it cannot. */
export class Store {
  private opened?: Database;

  constructor(
    readonly folder: string,
    private readonly maxBytes = Infinity,
  ) {}

  get database(): Database {
    try {
      return (this.opened ??= this.open());
    } catch (error) {
      throw new Refusal(503, `The store of links and rooms cannot be opened. ${(error as Error).message}`);
    }
  }

  /** Why the store cannot be opened, if it cannot. */
  get problem(): string | undefined {
    try {
      return void this.database;
    } catch (error) {
      return (error as Error).message;
    }
  }

  /** The first signs. The others came with a restored backup. */
  get keys(): Buffer[] {
    return this.database.prepare<[], Buffer>("SELECT key FROM keys ORDER BY rowid").pluck().all();
  }

  /** Makes all of a change or none of it. One that takes no more space is allowed past the cap. */
  write<Value>(change: (database: Database) => Value): Value {
    const { database } = this;
    const capped = database.transaction(() => {
      const before = this.usedBytes();
      const value = change(database);
      if (this.usedBytes() <= Math.max(before, this.maxBytes)) return value;
      throw new Refusal(
        507,
        `This server's store is full, so nothing was saved. Its limit is ${formatBytes(this.maxBytes)}, which its operator can raise with --max-data-mb.`,
      );
    });
    try {
      return capped.immediate();
    } catch (error) {
      if (!(error instanceof Sqlite.SqliteError) || !/^SQLITE_(FULL|IOERR|CANTOPEN)/.test(error.code))
        throw error;
      throw new Refusal(507, "This server's disk is full or cannot be written, so nothing was saved.");
    }
  }

  close(): void {
    this.opened?.close();
    this.opened = undefined;
  }

  private usedBytes(): number {
    const read = (name: string) => this.database.pragma(name, { simple: true }) as number;
    return (read("page_count") - read("freelist_count")) * read("page_size");
  }

  private open(): Database {
    const file = databaseFileIn(this.folder);
    // Whoever can read the key can sign a result.
    mkdirSync(this.folder, { recursive: true, mode: 0o700 });
    writeFileSync(file, "", { flag: "a", mode: 0o600 });
    const database = openDatabase(file);
    if (!database.prepare("SELECT 1 FROM keys").get())
      database.prepare("INSERT INTO keys VALUES (?)").run(randomBytes(32));
    return database;
  }
}
