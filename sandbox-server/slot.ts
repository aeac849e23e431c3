import { languageFacts, runtimesOf, type Language } from "../src/core/languages";
import type { RunRequest } from "../src/core/request";
import type { Result } from "../src/core/result";
import type { RuntimeId } from "../src/core/runtimes";
import type { Launcher } from "./jail/launcher";
import { waitLimits } from "./limits";
import type { Adapter, AdapterServices } from "./runner/adapter";
import { CompilerHost } from "./runner/compiler-host";
import { ProbeMemory } from "./runner/probe-floors";
import type { RunnerDependencies } from "./runner/run-scope";
import { run, type RunOptions } from "./runner/runner";
import { Spares } from "./runner/spares";
import type { Progress } from "./toolchains/toolchain";
import { within } from "./within";

export interface SlotParts extends Pick<
  RunnerDependencies,
  "limits" | "cpu" | "memoryBytes" | "requireInstalled"
> {
  launcher: Launcher;
  createAdapters(services: AdapterServices): Adapter[];
}

/** A place for one run at a time: some cores, with compilers and spare processes of their own. */
export class Slot {
  private readonly closing = new AbortController();
  private readonly compilers: CompilerHost[] = [];
  private readonly spares: Spares;
  private readonly adapters: Adapter[];
  private readonly probeMemory = new ProbeMemory();
  private runs = 0;

  constructor(private readonly parts: SlotParts) {
    const { launcher, limits, cpu } = parts;
    this.spares = new Spares(launcher, limits, cpu);
    this.adapters = parts.createAdapters({
      limits,
      closing: this.closing.signal,
      coreCount: cpu.cores.length,
      compiler: (settings) => {
        const compiler = new CompilerHost(settings, launcher, limits);
        this.compilers.push(compiler);
        return compiler;
      },
      keepSpares: (command, count) => this.spares.keep(command, count),
    });
  }

  get isFree(): boolean {
    return this.runs === 0;
  }

  build(runtime: RuntimeId, progress: Progress, signal: AbortSignal): Promise<void> {
    const { taskSeconds } = waitLimits(this.parts.limits);
    return within(`the build of the harness for ${runtime}`, taskSeconds, signal, (building) =>
      this.adapterOf(runtime).build(runtime, progress, building),
    );
  }

  async warm(runtime: RuntimeId, signal: AbortSignal): Promise<void> {
    const { cpu, limits } = this.parts;
    await cpu.backgroundTask(
      "a compiler's warm-up",
      () => this.adapterOf(runtime).warm(runtime, signal),
      signal,
    );
    await within("spare processes", waitLimits(limits).queueSeconds, signal, () => this.spares.refill());
  }

  async run(request: RunRequest, options: RunOptions): Promise<Result> {
    this.runs++;
    try {
      return await run(request, options, {
        ...this.parts,
        isolated: this.parts.launcher.isolated,
        spares: this.spares,
        probeMemory: this.probeMemory,
        adapter: this.adapterFor(request.language),
        build: (runtime, signal) => this.build(runtime, () => {}, signal),
      });
    } finally {
      this.runs--;
      this.spares.refillSoon();
    }
  }

  /** Asks a compiler at a time when that disturbs no measurement. */
  async forEditor<T>(
    language: Language,
    ask: (adapter: Adapter) => Promise<T>,
    signal: AbortSignal,
  ): Promise<T> {
    const { cpu } = this.parts;
    if (languageFacts[language].slowCompiler) await cpu.untilIdle(signal);
    return cpu.backgroundTask("an answer for the editor", () => ask(this.adapterFor(language)), signal);
  }

  async close(): Promise<void> {
    this.closing.abort(new Error("The sandbox has been closed."));
    await Promise.all([this.spares, ...this.compilers].map((owner) => owner.close()));
  }

  private adapterFor(language: Language): Adapter {
    return this.adapters.find(({ languages }) => languages.includes(language))!;
  }

  private adapterOf(runtime: RuntimeId): Adapter {
    return this.adapters.find(({ languages }) => languages.flatMap(runtimesOf).includes(runtime))!;
  }
}
