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
  add(id: string, body: string): string {
    const token = randomBytes(18).toString("base64url");
    this.change(`INSERT INTO ${this.table} (id, token_hash, body) VALUES (?, ?, ?)`, id, hashOf(token), body);
    return token;
  }

  /** Null for what has been deleted, undefined for what never was. */
  get(id: string): string | null | undefined {
    return this.column("body", id) as string | null | undefined;
  }

  has(id: string): boolean {
    return this.column("body IS NOT NULL", id) === 1;
  }

  isTokenOf(id: string, token: string): boolean {
    return this.column("token_hash", id) === hashOf(token);
  }

  replace(id: string, body: string): void {
    this.change(`UPDATE ${this.table} SET body = ? WHERE id = ? AND body IS NOT NULL`, body, id);
  }

  /** False for an id that never was. */
  delete(id: string): boolean {
    return this.change(`UPDATE ${this.table} SET body = NULL WHERE id = ?`, id);
  }

  private column(name: "body" | "body IS NOT NULL" | "token_hash", id: string): unknown {
    const query = `SELECT ${name} FROM ${this.table} WHERE id = ?`;
    return this.store.database.prepare(query).pluck().get(id);
  }

  private change(statement: string, ...values: string[]): boolean {
    return this.store.write((database) => database.prepare(statement).run(...values).changes > 0);
  }
}
