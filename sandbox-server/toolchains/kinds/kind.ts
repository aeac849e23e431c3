import { readdir, realpath } from "node:fs/promises";
import { dirname, join } from "node:path";
import which from "which";
import type { Toolchain } from "../toolchain";

/** A toolchain as it lies on disk, with what is needed to work out its mounts. */
export interface Installation extends Omit<Toolchain, "mounts"> {
  /** The files and folders that are its own. */
  roots: string[];
  /** Names below the roots whose links and libraries no benchmark needs. */
  unused?: RegExp;
  /** System libraries that it opens by name while it runs. */
  openedByName?: RegExp;
}

/** How to recognise one sort of toolchain. */
export interface ToolchainKind {
  /** Folders that may be the home of one that this machine already has, the likeliest first. */
  systemHomes(): Promise<string[]>;
  /** Where its home lies in a conda prefix. */
  condaHome(prefix: string): string;
  /** What is installed in a folder, if that is suitable. May reject where it is not. */
  inspect(home: string): Promise<Installation | undefined>;
}

export const onWindows = () => process.platform === "win32";

export const executable = (name: string) => (onWindows() ? `${name}.exe` : name);

/** The folders in which the programs of this name on PATH really lie. */
export async function foldersOnPath(name: string): Promise<string[]> {
  const programs = (await which(name, { all: true, nothrow: true })) ?? [];
  return Promise.all(programs.map(async (program) => dirname(await realpath(program))));
}

/** The names in a folder, the highest version first. A missing folder has none. */
export async function namesIn(folder: string): Promise<string[]> {
  const names = await readdir(folder).catch(() => []);
  return names.sort((a, b) => b.localeCompare(a, "en", { numeric: true }));
}

export async function foldersIn(folder: string): Promise<string[]> {
  return (await namesIn(folder)).map((name) => join(folder, name));
}

/** The folder that an environment variable names, as a list of one or none. */
export function folderFromVariable(name: string, ...below: string[]): string[] {
  const value = process.env[name];
  return value ? [join(value, ...below)] : [];
}
