import { runtimes } from "../../../src/core/runtimes";
import { mainText } from "../../../src/core/source";
import type {
  Adapter,
  AdapterServices,
  Compilation,
  CompileRequest,
  RunServices,
} from "../../runner/adapter";
import { chosenBy } from "../../runner/chosen-methods";
import { SETUP_SECONDS } from "../../toolchains/run-tool";
import type { Progress } from "../../toolchains/toolchain";
import { within } from "../../within";
import { fileIndexOf } from "../compiler-input";
import { casesOf } from "./cases";
import { jvmCompiler, type JvmCompiler } from "./compiler";
import type { CompilerOutput } from "./compiler-output";
import { completionsAt } from "./completion";
import { jdkLanguage, jvmLanguages } from "./front-end";
import { inspect } from "./inspect";
import { launchOf, usualCommands, type CompiledCode } from "./launch";
import { benchmarksOfMain, NOT_RUN_NOTE } from "./main-options";

const ENGINE = "JMH 1.37";
const VECTOR_MODULE = "jdk.incubator.vector";

export function createJvmAdapter(services: AdapterServices): Adapter {
  const { limits, coreCount } = services;
  const made = new Map<string, Promise<JvmCompiler>>();

  /** Each is made once for all callers, and a caller who leaves does not stop that. */
  function compilerFor(
    { language, runtime }: Pick<CompileRequest, "language" | "runtime">,
    signal: AbortSignal,
    progress: Progress = () => {},
  ): Promise<JvmCompiler> {
    return within(`the harness for ${runtimes[runtime].label}`, SETUP_SECONDS, signal, () => {
      const key = `${language} ${runtime}`;
      const compiler = made.get(key) ?? jvmCompiler(language, runtime, services, progress);
      made.set(key, compiler);
      // A build that failed is tried again.
      compiler.catch(() => made.delete(key));
      return compiler;
    });
  }

  return {
    languages: jvmLanguages,
    async build(runtime, progress, signal) {
      await compilerFor({ language: jdkLanguage, runtime }, signal, progress);
    },
    async warm(runtime, signal) {
      const compiler = await compilerFor({ language: jdkLanguage, runtime }, signal);
      await compiler.warm(signal);
      for (const command of usualCommands(compiler.built, limits)) services.keepSpares(command, 1);
    },
    async compile(request, run) {
      const { source, runtime, knobs } = request;
      const compiler = await compilerFor(request, run.signal);
      const output = await compiler.compile(source, run);
      const { diagnostics, base64Jar, hints } = output;
      if (base64Jar === undefined) return { diagnostics, notes: [] };
      const usesVectors = source.files.some(({ text }) => text.includes(VECTOR_MODULE));
      const impliedOptions = usesVectors ? [`--add-modules=${VECTOR_MODULE}`] : [];
      const { built, libraries } = compiler;
      const code = { runtime, built, limits, coreCount, knobs, base64Jar, hints, libraries, impliedOptions };
      return programOf(output, code, request, compiler, run);
    },
    check: async (request, signal) => (await compilerFor(request, signal)).check(request.source, signal),
    async complete(request, at, signal) {
      const compiler = await compilerFor(request, signal);
      const { text } = request.source.files[fileIndexOf(request.source, at)]!;
      return completionsAt(await compiler.vocabulary(signal), text, at.line, at.column);
    },
  };
}

async function programOf(
  output: CompilerOutput,
  code: CompiledCode,
  request: CompileRequest,
  compiler: JvmCompiler,
  run: RunServices,
): Promise<Compilation> {
  const { diagnostics, mainClass } = output;
  const versions = { [code.runtime]: code.built.jdk.version };
  if (output.benchmarks.length > 0) {
    const { benchmarks, notes: ofMain } =
      mainClass && output.startsJmh
        ? benchmarksOfMain(await compiler.observeMain(output, code.impliedOptions, run), output.benchmarks)
        : { benchmarks: output.benchmarks, notes: mainClass ? [NOT_RUN_NOTE] : [] };
    const { cases, notes } = casesOf(chosenBy(request, benchmarks), output, code);
    const methods = benchmarks.map(({ name }) => name);
    async function* inspectCases(run: RunServices) {
      const javap = await compiler.javap(code.base64Jar, run.signal);
      yield* inspect({ built: code.built, source: mainText(request.source), cases, javap }, run);
    }
    return {
      diagnostics,
      notes: [...notes, ...ofMain],
      program: { kind: "benchmarks", engine: ENGINE, versions, methods, cases, inspect: inspectCases },
    };
  }
  if (!mainClass) return { diagnostics, notes: [] };
  const { launch, flags, notes } = launchOf(code, [], ["main", mainClass]);
  return { diagnostics, notes, program: { kind: "plain", engine: "plain program", versions, flags, launch } };
}
