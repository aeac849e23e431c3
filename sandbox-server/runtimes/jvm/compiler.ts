import { join } from "node:path";
import { z } from "zod";
import { languageFacts, type Language } from "../../../src/core/languages";
import type { Diagnostic } from "../../../src/core/result";
import type { Source } from "../../../src/core/source";
import type { AdapterServices, RunServices } from "../../runner/adapter";
import { failed } from "../../runner/run-error";
import type { Toolchain } from "../../toolchains/toolchain";
import { harnessClassPath, javaCommand, type BuiltJdk } from "./build";
import { compilerOutputSchema, type CompilerOutput } from "./compiler-output";
import { vocabularySchema, type Vocabulary } from "./completion";
import { frontEndOf, hostArguments, sourceFields, warmUpCommand } from "./front-end";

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

/** The server's side of CompilerHost.java: one language on one JDK, and the other tools in its process. */
export interface JvmCompiler {
  /** Jars that the language's code needs beside JMH. */
  libraries: string[];
  warm(signal: AbortSignal): Promise<void>;
  compile(source: Source, run: RunServices): Promise<CompilerOutput>;
  check(source: Source, signal: AbortSignal): Promise<Diagnostic[]>;
  javap(base64Jar: string, signal: AbortSignal): Promise<string>;
  vocabulary(signal: AbortSignal): Promise<Vocabulary>;
}

/** Its process starts with the first question, and then stays warm. `own` is a compiler that the JDK lacks. */
export async function jvmCompiler(
  language: Language,
  built: BuiltJdk,
  own: Toolchain | undefined,
  services: AdapterServices,
): Promise<JvmCompiler> {
  const { home } = own ?? built.jdk;
  const libraries = (await frontEndOf(language)).libraries.map((jar) => join(home, jar));
  const classPath = [...harnessClassPath(built.folder), ...libraries];
  const args = await hostArguments(language, home);
  const command = javaCommand(built, "compiler", { options: OPTIONS, args, mounts: own?.mounts });
  const warmUp = own ? [] : Array<string[]>(WARM_UP_COMPILATIONS).fill(await warmUpCommand(classPath));
  const host = services.compiler({ name: languageFacts[language].label, command, warmUp });
  let vocabulary: Vocabulary | undefined;

  const ask = async (verb: string, source: Source, signal: AbortSignal): Promise<CompilerOutput> =>
    compilerOutputSchema.parse(await host.ask([verb, ...sourceFields(source, classPath)], signal));

  /** Only javac runs JMH's generator itself. Reflection can run the reader's code, so it has a jail to itself. */
  async function generate(source: Source, base64Jar: string, run: RunServices): Promise<CompilerOutput> {
    const guest = await run.start({ command, opening: [] }, { quiet: true });
    const question = ["generate", base64Jar, ...sourceFields(source, classPath)];
    const output = compilerOutputSchema.safeParse(await guest.ask(question).finally(() => guest.close()));
    if (!output.success) throw failed("JMH could not read the compiled classes.");
    return output.data;
  }

  return {
    libraries,
    warm: (signal) => host.warm(signal),
    async compile(source, run) {
      const compiled = await ask("compile", source, run.signal);
      if (!own || compiled.base64Jar === undefined) return compiled;
      const completed = await generate(source, compiled.base64Jar, run);
      return { ...completed, diagnostics: [...compiled.diagnostics, ...completed.diagnostics] };
    },
    check: async (source, signal) => (await ask("check", source, signal)).diagnostics,
    javap: async (base64Jar, signal) => z.string().parse(await host.ask(["javap", base64Jar], signal)),
    vocabulary: async (signal) =>
      (vocabulary ??= vocabularySchema.parse(await host.ask(["vocabulary"], signal))),
  };
}
