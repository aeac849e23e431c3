import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { chmod, link, mkdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import path from "node:path";
import { z } from "zod";

const keyFileSchema = z.object({ version: z.literal(1), key: z.string().regex(/^[\w-]{32,200}$/) });

export const keyFileIn = (folder: string): string => path.resolve(folder, "access-key.json");

export const randomKey = (): string => randomBytes(16).toString("hex");

/** The random key of a data folder, which is made on first use. Processes that start together get the same one. */
export async function keptKey(folder: string): Promise<string> {
  const file = keyFileIn(folder);
  if (!existsSync(file)) await create(file);
  // A copy of the folder may have lost its permissions.
  if ((await stat(file)).mode & 0o077) await chmod(file, 0o600);
  const text = await readFile(file, "utf8");
  try {
    return keyFileSchema.parse(JSON.parse(text)).key;
  } catch {
    throw new Error("The file is damaged, or from a later release. Delete it to get a new key.");
  }
}

async function create(file: string): Promise<void> {
  await mkdir(path.dirname(file), { recursive: true, mode: 0o700 });
  const draft = `${file}.${randomBytes(6).toString("hex")}`;
  try {
    const text = `${JSON.stringify({ version: 1, key: randomKey() })}\n`;
    await writeFile(draft, text, { flag: "wx", mode: 0o600, flush: true });
    // A link appears whole, and unlike a rename it never replaces the key of a process that came first.
    await link(draft, file);
  } catch (error) {
    if (!existsSync(file)) throw error;
  } finally {
    await rm(draft, { force: true });
  }
}
