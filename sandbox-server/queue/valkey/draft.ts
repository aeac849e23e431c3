import type { Records } from "../scheduler/state";
import { keys } from "./storage";

/** The records as one try at a change sees and edits them. A record that has not been read yet is noted as missed. */
export class Draft {
  readonly missed = new Set<string>();
  private readonly values = new Map<string, unknown>();

  readonly records = {
    get: (key: string): unknown => {
      if (this.values.has(key)) return this.values.get(key);
      const json = this.stored.get(key);
      if (json === undefined) return void this.missed.add(key);
      return this.values.set(key, json === null ? undefined : JSON.parse(json)).get(key);
    },
    set: (key: string, value: unknown): void => void this.values.set(key, value),
    delete: (key: string): void => void this.values.set(key, undefined),
  } as Records;

  /** `stored` has the JSON of each record that has been read, or null where there is none. */
  constructor(private readonly stored: Map<string, string | null>) {}

  /** The commands that store what has changed. */
  writes(): string[][] {
    return [...this.values].flatMap(([key, value]) => {
      const json = value === undefined ? null : JSON.stringify(value);
      if (json === this.stored.get(key)) return [];
      return [json === null ? ["HDEL", keys.records, key] : ["HSET", keys.records, key, json]];
    });
  }
}
