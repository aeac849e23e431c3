import { createHash, randomBytes, randomInt } from "node:crypto";
import { ID_ALPHABET } from "../../src/core/links/short";
import type { Store } from "./store";

const hashOf = (token: string): string => createHash("sha256").update(token).digest("hex");

export function randomId(length: number): string {
  return Array.from({ length }, () => ID_ALPHABET[randomInt(ID_ALPHABET.length)]).join("");
}

/** JSON documents by id, each with a secret token that only its creator holds. */
export class DocumentTable {
  constructor(
    private readonly store: Store,
    private readonly table: "links" | "rooms",
  ) {}

  /** Gives the token, of which only a hash is kept. */
  async add(id: string, body: string): Promise<string> {
    const token = randomBytes(18).toString("base64url");
    const insert = `INSERT INTO ${this.table} (id, token_hash, body) VALUES (?, ?, ?)`;
    await this.change(insert, id, hashOf(token), body);
    return token;
  }

  /** Null for what has been deleted, undefined for what never was. */
  get(id: string): Promise<string | null | undefined> {
    return this.column("body", id);
  }

  async isTokenOf(id: string, token: string): Promise<boolean> {
    return (await this.column("token_hash", id)) === hashOf(token);
  }

  /** False for an id that never was. */
  delete(id: string): Promise<boolean> {
    return this.change(`UPDATE ${this.table} SET body = NULL WHERE id = ?`, id);
  }

  private column(name: "body" | "token_hash", id: string): Promise<string | null | undefined> {
    const query = `SELECT ${name} FROM ${this.table} WHERE id = ?`;
    return this.store.read((database) => database.prepare<[string], string | null>(query).pluck().get(id));
  }

  private change(statement: string, ...values: string[]): Promise<boolean> {
    return this.store.write((database) => database.prepare(statement).run(...values).changes > 0);
  }
}
