import type {
  Completion,
  CompletionRequest,
  EditorRequest,
  ReadyRuntime,
  RunRequest,
} from "../src/core/request";
import type { Diagnostic, Result } from "../src/core/result";
import {
  languages,
  runtimeIds,
  runtimes,
  runtimesOf,
  type Language,
  type RuntimeId,
} from "../src/core/runtimes";
import { runtimeOf } from "../src/core/variants";
import { createJail } from "./jail/jail";
import type { Launcher } from "./jail/launcher";
import { noIsolation } from "./jail/no-isolation";
import { probeJail } from "./jail/probe";
import type { Limits } from "./limits";
import type { Adapter, AdapterServices, Job } from "./runner/adapter";
import { CompilerHost } from "./runner/compiler-host";
import { Cpu } from "./runner/cpu";
import { failed } from "./runner/run-error";
import { run, type RunOptions, type Workshop } from "./runner/runner";
import { Spares } from "./runner/spares";
import { createDotnetAdapter } from "./runtimes/dotnet/adapter";
import { createJvmAdapter } from "./runtimes/jvm/adapter";
import { findToolchain } from "./toolchains/find";
import type { Progress, ToolId } from "./toolchains/toolchain";

/** Everything that runs code, behind one object. The HTTP server and the command line are its clients. */
export interface Sandbox {
  /** Builds the harness for a runtime whose toolchain is installed. */
  build(runtime: RuntimeId, progress: Progress): Promise<void>;
  /** Starts the runtime's compiler and spare processes. */
  warm(runtime: RuntimeId): Promise<void>;
  readyRuntimes(): Promise<ReadyRuntime[]>;
  run(request: RunRequest, options: RunOptions): Promise<Result>;
  check(request: EditorRequest, signal?: AbortSignal): Promise<Diagnostic[]>;
  complete(request: CompletionRequest, signal?: AbortSignal): Promise<Completion[]>;
  close(): Promise<void>;
}

export async function createSandbox(options: {
  limits: Limits;
  isolation: "jail" | "none";
}): Promise<Sandbox> {
  const { limits } = options;
  const launcher = options.isolation === "none" ? noIsolation : await openJail(limits);
  const cpu = new Cpu();
  const spares = new Spares(launcher, limits, cpu);
  const compilers: CompilerHost[] = [];
  const services: AdapterServices = {
    limits,
    compiler(settings) {
      const compiler = new CompilerHost(settings, launcher, limits);
      compilers.push(compiler);
      return compiler;
    },
    keepSpares: (command, count) => spares.keep(command, count),
  };
  const [jvm, dotnet] = [createJvmAdapter(services), createDotnetAdapter(services)];
  const adapterFor = (language: Language): Adapter => (jvm.languages.includes(language) ? jvm : dotnet);
  const adapterOf = (runtime: RuntimeId): Adapter => (runtimes[runtime].family === "jvm" ? jvm : dotnet);
  const workshop: Workshop = { limits, cpu, spares, isolated: launcher.isolated, adapterFor, versionOf };

  async function forEditor<T>(
    request: EditorRequest,
    work: (job: Job) => Promise<T>,
    signal?: AbortSignal,
  ): Promise<T> {
    const job = {
      language: request.language,
      source: request.source,
      runtime: runtimeOf(request),
      knobs: {},
    };
    await versionOf(job.runtime, job.language);
    // Scala's compiler takes seconds.
    if (job.language === "scala") await cpu.untilIdle(signal);
    return cpu.chore(() => work(job), signal);
  }

  return {
    build: (runtime, progress) => adapterOf(runtime).build(runtime, progress),
    async warm(runtime) {
      await cpu.chore(() => adapterOf(runtime).warm(runtime));
      await spares.refill();
    },
    readyRuntimes,
    run: (request, options) => run(request, options, workshop).finally(() => spares.refillSoon()),
    check: (request, signal) => forEditor(request, (job) => adapterFor(job.language).check(job), signal),
    complete: (request, signal) =>
      forEditor(
        request,
        (job) => adapterFor(job.language).complete(job, request.line, request.column),
        signal,
      ),
    async close() {
      await Promise.all([spares.close(), ...compilers.map((compiler) => compiler.close())]);
    },
  };
}

async function openJail(limits: Limits): Promise<Launcher> {
  const bubblewrap = await findToolchain("bubblewrap");
  if (!bubblewrap) throw new Error("Bubblewrap is not installed. Run `benchbook setup`.");
  const complaint = await probeJail(bubblewrap);
  if (complaint) throw new Error(`The jail does not start: ${complaint}\nRun \`benchbook doctor\`.`);
  return createJail(bubblewrap, limits);
}

const compilerOf: Record<Language, ToolId | undefined> = {
  java: undefined,
  scala: "scala",
  csharp: "dotnet-10",
};

async function missingTool(runtime: RuntimeId, language: Language): Promise<ToolId | undefined> {
  for (const id of [runtime, compilerOf[language]]) if (id && !(await findToolchain(id))) return id;
  return undefined;
}

async function versionOf(runtime: RuntimeId, language: Language): Promise<string> {
  const missing = await missingTool(runtime, language);
  const toolchain = await findToolchain(runtime);
  if (missing || !toolchain)
    throw failed(`${missing} is not installed here. Run \`benchbook setup ${missing}\`.`);
  return toolchain.version;
}

async function readyRuntimes(): Promise<ReadyRuntime[]> {
  const ready: ReadyRuntime[] = [];
  for (const id of runtimeIds) {
    const usable: Language[] = [];
    for (const language of languages) {
      if (runtimesOf(language).includes(id) && !(await missingTool(id, language))) usable.push(language);
    }
    if (usable[0])
      ready.push({
        id,
        label: runtimes[id].label,
        version: await versionOf(id, usable[0]),
        languages: usable,
      });
  }
  return ready;
}
