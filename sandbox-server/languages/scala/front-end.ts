import { join } from "node:path";
import type { AdapterServices, RunServices } from "../../runner/adapter";
import { failed } from "../../runner/run-error";
import type { Toolchain } from "../../toolchains/toolchain";
import type { BuiltJdk } from "../../runtimes/jvm/build";
import { compilerOutputSchema, type CompilerOutput } from "../../runtimes/jvm/compiler-output";
import type { FrontEnd } from "../../runtimes/jvm/front-end";
import { compilerProcess, encodeSource } from "../../runtimes/jvm/compiler";

const LIBRARY_JARS = ["scala-library.jar", "scala3-library_3.jar"];

/** A Scala compiler on each JDK, which starts with the first Scala source and then stays warm. */
export function scalaCompiler(built: BuiltJdk, scala: Toolchain, services: AdapterServices): FrontEnd {
  const libraries = LIBRARY_JARS.map((jar) => join(scala.program, jar));
  const command = compilerProcess(built, libraries, scala.mounts);
  const host = services.compiler({ name: "Scala", command });
  const ask = async (verb: string, source: string, signal: AbortSignal): Promise<CompilerOutput> =>
    compilerOutputSchema.parse(await host.ask([verb, encodeSource(source), scala.program], signal));

  /** JMH reads Scala's classes by reflection, which can run the reader's code. So it has a jail to itself. */
  async function generate(source: string, base64Jar: string, run: RunServices): Promise<CompilerOutput> {
    const guest = await run.start({ command, opening: [] }, { quiet: true });
    try {
      const output = compilerOutputSchema.safeParse(
        await guest.ask(["generate", encodeSource(source), base64Jar]),
      );
      if (!output.success) throw failed("JMH could not read the compiled classes.");
      return output.data;
    } finally {
      await guest.close();
    }
  }

  return {
    libraries,
    check: async (source, signal) => (await ask("check-scala", source, signal)).diagnostics,
    async compile(source, run) {
      const compiled = await ask("compile-scala", source, run.signal);
      if (compiled.base64Jar === undefined) return compiled;
      const completed = await generate(source, compiled.base64Jar, run);
      return { ...completed, diagnostics: [...compiled.diagnostics, ...completed.diagnostics] };
    },
  };
}
