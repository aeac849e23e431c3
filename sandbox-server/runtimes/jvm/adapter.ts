import type { Language } from "../../../src/core/languages";
import type { RuntimeId } from "../../../src/core/runtimes";
import { mainText } from "../../../src/core/source";
import type { Adapter, AdapterServices, Compilation, CompileRequest, RunServices } from "../../runner/adapter";
import { chosenBy } from "../../runner/chosen-methods";
import { findToolchain } from "../../toolchains/find";
import type { Progress, Toolchain, ToolId } from "../../toolchains/toolchain";
import { buildForJdk, type BuiltJdk } from "./build";
import { casesOf } from "./cases";
import type { CompilerOutput } from "./compiler-output";
import { completionsAt } from "./completion";
import type { FrontEnd } from "./front-end";
import { inspect } from "./inspect";
import { javaCompiler, type JavaCompiler } from "./compiler";
import { launchOf, usualCommand, type CompiledCode } from "./launch";
import { scalaCompiler } from "../../languages/scala/front-end";

const ENGINE = "JMH 1.37";

interface JdkTools {
  built: BuiltJdk;
  java: JavaCompiler;
  scala?: FrontEnd;
}

export function createJvmAdapter(services: AdapterServices): Adapter {
  const { limits, coreCount } = services;
  const workbenches = new Map<RuntimeId, Promise<JdkTools>>();

  async function setUp(runtime: RuntimeId, progress: Progress): Promise<JdkTools> {
    const built = await buildForJdk(await installed(runtime), progress);
    return { built, java: await javaCompiler(built, services) };
  }

  function workbench(runtime: RuntimeId, progress: Progress = () => {}): Promise<JdkTools> {
    const known = workbenches.get(runtime) ?? setUp(runtime, progress);
    workbenches.set(runtime, known);
    known.catch(() => workbenches.delete(runtime));
    return known;
  }

  async function frontEnd(runtime: RuntimeId, language: Language): Promise<FrontEnd> {
    const bench = await workbench(runtime);
    if (language === "java") return bench.java;
    const scala = await installed("scala");
    return (bench.scala ??= scalaCompiler(bench.built, scala, services));
  }

  return {
    languages: ["java", "scala"],
    async build(runtime, progress) {
      await workbench(runtime, progress);
    },
    async warm(runtime, signal) {
      const { built, java } = await workbench(runtime);
      await java.warm(signal);
      services.keepSpares(usualCommand(built, limits), 1);
    },
    async compile(request, run) {
      const { language, runtime, knobs } = request;
      const source = mainText(request.source);
      const { built, java } = await workbench(runtime);
      const compiler = await frontEnd(runtime, language);
      const output = await compiler.compile(source, run);
      const { diagnostics, base64Jar, hints } = output;
      if (base64Jar === undefined) return { diagnostics, notes: [] };
      const { libraries } = compiler;
      const impliedOptions = source.includes("jdk.incubator.vector")
        ? ["--add-modules=jdk.incubator.vector"]
        : [];
      const code = {
        runtime,
        built,
        limits,
        coreCount,
        knobs,
        base64Jar,
        hints,
        libraries,
        impliedOptions,
      };
      return programOf(output, code, request, java);
    },
    check: async ({ language, runtime, source }, signal) => (await frontEnd(runtime, language)).check(mainText(source), signal),
    async complete({ runtime, source }, { line, column }, signal) {
      const { java } = await workbench(runtime);
      return completionsAt(await java.vocabulary(signal), mainText(source), line, column);
    },
  };
}

async function installed(id: ToolId): Promise<Toolchain> {
  const toolchain = await findToolchain(id);
  if (!toolchain) throw new Error(`${id} is not installed.`);
  return toolchain;
}

function programOf(output: CompilerOutput, code: CompiledCode, request: CompileRequest, java: JavaCompiler): Compilation {
  const { diagnostics, benchmarks, declarationOrder, mainClass } = output;
  const versions = { [code.runtime]: code.built.jdk.version };
  if (benchmarks.length > 0) {
    const { cases, notes } = casesOf(chosenBy(request, benchmarks), declarationOrder, code);
    if (mainClass)
      notes.push("The main method was not run: the benchmarks follow their annotations and the preset.");
    const methods = benchmarks.map(({ name }) => name);
    async function* inspectCases(run: RunServices) {
      const javap = await java.javap(code.base64Jar, run.signal);
      yield* inspect({ built: code.built, source: mainText(request.source), cases, javap }, run);
    }
    return {
      diagnostics,
      notes,
      program: { kind: "benchmarks", engine: ENGINE, versions, methods, cases, inspect: inspectCases },
    };
  }
  if (!mainClass) return { diagnostics, notes: [] };
  const { launch, flags, notes } = launchOf(code, [], ["main", mainClass]);
  return { diagnostics, notes, program: { kind: "plain", engine: "plain program", versions, flags, launch } };
}
