import { createReadStream } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { formatBytes } from "../../../src/core/format";
import { UsageError } from "../usage";

/** The bytes of a file that the user named, which may be a pipe. */
export async function readUsersFile(file: string, maxBytes: number): Promise<Buffer> {
  const bytes = await bytesUpTo(file, maxBytes).catch((error: NodeJS.ErrnoException) => {
    if (error.code === "ENOENT") throw new UsageError(`There is no file ${file}.`);
    if (error.code === "EISDIR") throw new UsageError(`${file} is a folder. Name one file.`);
    throw new UsageError(`Cannot read ${file}: ${error.message}`);
  });
  if (!bytes || bytes.length > maxBytes)
    throw new UsageError(`${file} is too large. The limit is ${formatBytes(maxBytes)}.`);
  return bytes;
}

/** Gives nothing for a file whose size tells that it has more. */
async function bytesUpTo(file: string, maxBytes: number): Promise<Buffer | undefined> {
  const status = await stat(file);
  if (status.isFile() && status.size > 0) return status.size > maxBytes ? undefined : readFile(file);
  // `end` is inclusive: one byte past the limit is enough to know, however much a pipe has.
  return buffer(createReadStream(file, { end: maxBytes }));
}
