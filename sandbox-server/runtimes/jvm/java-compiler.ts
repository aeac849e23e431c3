import { readFile } from "node:fs/promises";
import { delimiter } from "node:path";
import type { AdapterServices } from "../../runner/adapter";
import type { CompilerHost } from "../../runner/compiler-host";
import { readerClassPath, warmUpFile, type BuiltJdk } from "./build";
import { javaCommand } from "./java-command";

/** C1 alone is hot after a few compilations, and a small heap keeps the idle server small. */
const OPTIONS = [
  "-XX:TieredStopAtLevel=1",
  "-XX:+UseSerialGC",
  "-Xms48m",
  "-Xmx512m",
  "-Xss8m",
  "-XX:+ExitOnOutOfMemoryError",
];
const WARM_UP_COMPILATIONS = 12;

export function compilerCommand(verb: "compile" | "check", source: string): string[] {
  // Editors do not show a byte order mark, and javac refuses one.
  return [verb, Buffer.from(source.replace(/^\uFEFF/, "")).toString("base64")];
}

/** Each JDK compiles with its own javac, so that its bytecode and its errors are really its own. */
export async function javaCompiler(built: BuiltJdk, services: AdapterServices): Promise<CompilerHost> {
  const warmUp = compilerCommand("compile", await readFile(warmUpFile, "utf8"));
  return services.compiler({
    name: "Java",
    command: javaCommand(built, "compiler", {
      options: OPTIONS,
      args: [readerClassPath(built.folder).join(delimiter)],
    }),
    warmUp: Array.from({ length: WARM_UP_COMPILATIONS }, () => warmUp),
  });
}
