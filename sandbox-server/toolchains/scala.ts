import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { packageRoot } from "../package-root";
import { findJars } from "./maven";
import type { Toolchain } from "./toolchain";

export const scalaPom = join(packageRoot, "sandbox-server", "languages", "scala", "scala.pom.xml");

/** Scala is a folder of jars: its compiler and its library. */
export async function findScala(): Promise<Toolchain | undefined> {
  const jars = await findJars(scalaPom);
  if (!jars) return undefined;
  const version = /<scala\.version>(.+?)</.exec(await readFile(scalaPom, "utf8"))![1]!;
  return { home: jars, program: jars, version, mounts: process.platform === "linux" ? [jars] : [] };
}
