import { z } from "zod";
import type { RuntimeId } from "../../../src/core/runtimes";
import type { Adapter, AdapterServices, Compilation } from "../../runner/adapter";
import type { CompilerHost } from "../../runner/compiler-host";
import { findToolchain } from "../../toolchains/find";
import type { Progress } from "../../toolchains/toolchain";
import { buildForJdk, type BuiltJdk } from "./build";
import { casesOf } from "./cases";
import { compilerOutputSchema, type CompilerOutput } from "./compiler-output";
import { inspect } from "./inspect";
import { compilerCommand, javaCompiler } from "./java-compiler";
import { launchOf, usualCommand, type Target } from "./launch";

const ENGINE = "JMH 1.37";

interface Workbench {
  built: BuiltJdk;
  javac: CompilerHost;
}

export function createJvmAdapter(services: AdapterServices): Adapter {
  const { limits } = services;
  const workbenches = new Map<RuntimeId, Promise<Workbench>>();

  async function setUp(runtime: RuntimeId, progress: Progress): Promise<Workbench> {
    const jdk = await findToolchain(runtime);
    if (!jdk) throw new Error(`${runtime} is not installed.`);
    const built = await buildForJdk(jdk, progress);
    return { built, javac: await javaCompiler(built, services) };
  }

  function workbench(runtime: RuntimeId, progress: Progress = () => {}): Promise<Workbench> {
    const known = workbenches.get(runtime) ?? setUp(runtime, progress);
    workbenches.set(runtime, known);
    known.catch(() => workbenches.delete(runtime));
    return known;
  }

  return {
    languages: ["java", "scala"],
    async build(runtime, progress) {
      await workbench(runtime, progress);
    },
    async warm(runtime) {
      const { built, javac } = await workbench(runtime);
      await javac.warm();
      services.keepSpares(usualCommand(built, limits), 1);
    },
    async compile({ runtime, source, knobs }, run) {
      const { built, javac } = await workbench(runtime);
      const output = compilerOutputSchema.parse(
        await javac.ask(compilerCommand("compile", source), run.signal),
      );
      const { diagnostics, base64Jar, hints } = output;
      if (base64Jar === undefined) return { diagnostics, notes: [] };
      const impliedOptions = source.includes("jdk.incubator.vector")
        ? ["--add-modules=jdk.incubator.vector"]
        : [];
      return programOf(output, source, javac, {
        runtime,
        built,
        limits,
        knobs,
        base64Jar,
        hints,
        libraries: [],
        impliedOptions,
      });
    },
    async check({ runtime, source }) {
      const { javac } = await workbench(runtime);
      return compilerOutputSchema.parse(await javac.ask(compilerCommand("check", source))).diagnostics;
    },
    complete: () => Promise.resolve([]),
  };
}

function programOf(output: CompilerOutput, source: string, javac: CompilerHost, target: Target): Compilation {
  const { diagnostics, benchmarks, declarationOrder, mainClass } = output;
  if (benchmarks.length > 0) {
    const { cases, notes } = casesOf(benchmarks, declarationOrder, target);
    if (mainClass)
      notes.push("The main method was not run: the benchmarks follow their annotations and the preset.");
    return {
      diagnostics,
      notes,
      program: {
        kind: "benchmarks",
        engine: ENGINE,
        cases,
        async *inspect(run) {
          const javap = z.string().parse(await javac.ask(["javap", target.base64Jar], run.signal));
          yield* inspect({ built: target.built, source, cases, javap }, run);
        },
      },
    };
  }
  if (!mainClass) return { diagnostics, notes: [] };
  const { launch, flags, notes } = launchOf(target, [], ["main", mainClass]);
  return { diagnostics, notes, program: { kind: "plain", engine: "plain program", flags, launch } };
}
