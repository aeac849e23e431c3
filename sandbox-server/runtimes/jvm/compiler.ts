import { readFile } from "node:fs/promises";
import { delimiter } from "node:path";
import { z } from "zod";
import type { Command } from "../../jail/command";
import type { AdapterServices } from "../../runner/adapter";
import { javaCommand, readerClassPath, warmUpFile, type BuiltJdk } from "./build";
import { compilerOutputSchema } from "./compiler-output";
import { vocabularySchema, type Vocabulary } from "./completion";
import type { FrontEnd } from "./front-end";

/** C1 alone is hot after a few compilations, and a small heap keeps the idle server small. */
const OPTIONS = [
  "-XX:TieredStopAtLevel=1",
  "-XX:+UseSerialGC",
  "-Xms48m",
  "-Xmn24m",
  "-XX:MaxHeapFreeRatio=50",
  "-XX:-ShrinkHeapInSteps",
  "-XX:SoftRefLRUPolicyMSPerMB=0",
  "-Xmx512m",
  "-Xss8m",
  "-XX:+ExitOnOutOfMemoryError",
];
const WARM_UP_COMPILATIONS = 12;

/** A warm javac, and the other tools that live in its process. */
export interface JavaCompiler extends FrontEnd {
  warm(signal: AbortSignal): Promise<void>;
  javap(base64Jar: string, signal: AbortSignal): Promise<string>;
  vocabulary(signal: AbortSignal): Promise<Vocabulary>;
}

/** Starts CompilerHost.java. `libraries` join the reader's class path, and must lie within `mounts`. */
export function compilerProcess(built: BuiltJdk, libraries: string[] = [], mounts: string[] = []): Command {
  const classPath = [...readerClassPath(built.folder), ...libraries].join(delimiter);
  return javaCommand(built, "compiler", { options: OPTIONS, args: [classPath], mounts });
}

/** Editors do not show a byte order mark, and javac refuses one. */
export const encodeSource = (source: string): string =>
  Buffer.from(source.replace(/^\uFEFF/, "")).toString("base64");

/** Each JDK compiles with its own javac, so that its bytecode and its errors are really its own. */
export async function javaCompiler(built: BuiltJdk, services: AdapterServices): Promise<JavaCompiler> {
  const warmUp = ["compile", encodeSource(await readFile(warmUpFile, "utf8"))];
  const host = services.compiler({
    name: "Java",
    command: compilerProcess(built),
    warmUp: Array.from({ length: WARM_UP_COMPILATIONS }, () => warmUp),
  });
  let vocabulary: Vocabulary | undefined;
  return {
    libraries: [],
    warm: (signal) => host.warm(signal),
    compile: async (source, run) =>
      compilerOutputSchema.parse(await host.ask(["compile", encodeSource(source)], run.signal)),
    check: async (source, signal) =>
      compilerOutputSchema.parse(await host.ask(["check", encodeSource(source)], signal)).diagnostics,
    javap: async (base64Jar, signal) => z.string().parse(await host.ask(["javap", base64Jar], signal)),
    vocabulary: async (signal) => (vocabulary ??= vocabularySchema.parse(await host.ask(["vocabulary"], signal))),
  };
}
