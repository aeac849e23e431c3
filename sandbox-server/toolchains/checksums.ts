/** The SHA-256 of all that we download, in lists of the form that `sha256sum` writes. `npm run pin` makes them. */
import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { readFile } from "node:fs/promises";
import { pipeline } from "node:stream/promises";

/** By file name. */
export type Checksums = Map<string, string>;

export async function readChecksums(list: string): Promise<Checksums> {
  const lines = (await readFile(list, "utf8")).matchAll(/^([0-9a-f]{64}) {2}(\S+)/gm);
  return new Map([...lines].map(([, sha256, name]) => [name!, sha256!]));
}

export const checksumLines = (checksums: Checksums): string =>
  [...checksums].map(([name, sha256]) => `${sha256}  ${name}\n`).join("");

export async function sha256Of(file: string): Promise<string> {
  const hash = createHash("sha256");
  await pipeline(createReadStream(file), hash);
  return hash.digest("hex");
}

/** Throws unless what was downloaded is exactly what was pinned. */
export function verify(downloaded: Checksums, pinned: Checksums): void {
  for (const [name, actual] of downloaded) {
    const expected = pinned.get(name);
    if (!expected) throw new Error(`Benchbook has no checksum for ${name}, so it was discarded.`);
    if (actual !== expected)
      throw new Error(`The SHA-256 of ${name} is ${actual}, not ${expected}, so it was discarded.`);
  }
  const missing = [...pinned.keys()].find((name) => !downloaded.has(name));
  if (missing) throw new Error(`${missing} was not among the downloads.`);
}
