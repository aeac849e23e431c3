import { existsSync } from "node:fs";
import { chmod, lstat, mkdir, readdir, realpath, stat } from "node:fs/promises";
import { dirname, join } from "node:path";

const OTHERS_READ = 0o004;
const OTHERS_ENTER = 0o001;

/** Root starts its jails as an unprivileged user, who sees only what everyone may see. */
export function jailDropsRoot(): boolean {
  return process.platform === "linux" && process.getuid?.() === 0;
}

/** Names the file or folder that keeps the jail's user from reading a path, if there is one. */
export async function closedToJail(path: string): Promise<string | undefined> {
  if (!jailDropsRoot()) return undefined;
  if (!existsSync(path)) return closedToJail(dirname(path));
  let step = await realpath(path);
  if (!((await stat(step)).mode & OTHERS_READ)) return step;
  while (step !== dirname(step)) {
    step = dirname(step);
    if (!((await stat(step)).mode & OTHERS_ENTER)) return step;
  }
  return undefined;
}

/** Makes a folder and its parents, open to the jail's user whatever the umask. Existing ones are left alone. */
export async function makeOpenFolder(folder: string): Promise<void> {
  const first = await mkdir(folder, { recursive: true });
  if (!first || !jailDropsRoot()) return;
  for (let made = folder; made.startsWith(first); made = dirname(made)) await chmod(made, 0o755);
}

/** `chmod -R a+rX`, where the jail's user needs it. */
export async function openToJail(path: string): Promise<void> {
  if (!jailDropsRoot()) return;
  const status = await lstat(path);
  if (status.isSymbolicLink()) return;
  const mode = status.mode | (status.mode & 0o100 ? 0o555 : 0o444);
  if (mode !== status.mode) await chmod(path, mode);
  if (status.isDirectory()) {
    await Promise.all((await readdir(path)).map((name) => openToJail(join(path, name))));
  }
}
