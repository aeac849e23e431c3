import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";

/**
 * Builds a folder unless it was built from these very inputs. Their hash goes into it last, so a build
 * that was interrupted is done again.
 * @param {string} output
 * @param {{paths: string[], settings?: string[]}} inputs
 * @param {() => void | Promise<void>} build
 */
export async function whenChanged(output, { paths, settings = [] }, build) {
  const hash = createHash("sha256").update(JSON.stringify(settings));
  for (const path of paths) hashContent(hash, path, basename(path));
  const fingerprint = hash.digest("hex");

  const stamp = join(output, ".inputs");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === fingerprint) return;
  rmSync(stamp, { force: true });
  await build();
  writeFileSync(stamp, fingerprint);
}

/**
 * @param {import("node:crypto").Hash} hash
 * @param {string} path
 * @param {string} label
 */
function hashContent(hash, path, label) {
  const status = statSync(path, { throwIfNoEntry: false });
  if (status?.isDirectory()) {
    for (const name of readdirSync(path).sort()) hashContent(hash, join(path, name), `${label}/${name}`);
  } else if (status) {
    hash.update(`${label}\0${status.size}\0`).update(readFileSync(path));
  }
}
