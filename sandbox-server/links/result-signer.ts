import { createHmac, timingSafeEqual } from "node:crypto";
import { resultSchema, type Result } from "../../src/core/result";
import type { LoggedEvent } from "../queue/run-logs";
import { SigningKeys } from "../store/signing-keys";
import type { Store } from "../store/store";

const DONE = Buffer.from('{"type":"done"');

const isDone = (json: Buffer): boolean => json.subarray(0, DONE.length).equals(DONE);

/**
 * Signs each result on its way out. A pin comes back days after its run was forgotten,
 * and the signature is how the server knows it for its own, unchanged.
 */
export class ResultSigner {
  /** A run's watchers share one buffer, so that they cost one signature. */
  private readonly sealed = new WeakMap<Buffer, Buffer>();

  private readonly keys: SigningKeys;

  constructor(store: Store) {
    this.keys = new SigningKeys(store);
  }

  async *sealEvents(events: AsyncIterable<LoggedEvent>): AsyncGenerator<LoggedEvent> {
    for await (const { id, json } of events) {
      if (isDone(json) && !this.sealed.has(json)) this.sealed.set(json, this.sealDone(json));
      yield { id, json: this.sealed.get(json) ?? json };
    }
  }

  /** Takes the result as `resultSchema` gives it: one that has been converted in any way no longer matches. */
  async verify(result: Result): Promise<boolean> {
    if (!result.seal) return false;
    const given = result.seal.split(".", 2).map((part) => Buffer.from(part));
    return this.keys.some((key) => {
      const own = Buffer.from(sign(result, key));
      return given.some((part) => part.length === own.length && timingSafeEqual(part, own));
    });
  }

  private sealDone(json: Buffer): Buffer {
    const event = JSON.parse(json.toString()) as { result: Result };
    // What is signed is what a client keeps: the fields that the schema knows.
    const result = resultSchema.safeParse(event.result).data;
    if (!result) return json;
    const key = this.keys.forSigning();
    // A pin leaves its output behind, so that form is signed too.
    const seal = `${sign(result, key)}.${sign({ ...result, output: "" }, key)}`;
    return Buffer.from(JSON.stringify({ ...event, result: { ...event.result, seal } }));
  }
}

function sign({ seal, ...result }: Result, key: Buffer): string {
  return createHmac("sha256", key)
    .update(JSON.stringify(withSortedKeys(result)))
    .digest("base64url");
}

/** A replacer of `JSON.stringify` would be called for each sample, which is much slower. */
function withSortedKeys(value: unknown): unknown {
  if (value === null || typeof value !== "object") return value;
  if (Array.isArray(value))
    return value.some((item) => typeof item === "object") ? value.map(withSortedKeys) : value;
  const entries = Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
  return Object.fromEntries(entries.map(([name, field]) => [name, withSortedKeys(field)]));
}
