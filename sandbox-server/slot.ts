import { runtimesOf, type Language } from "../src/core/languages";
import type { RuntimeId } from "../src/core/runtimes";
import type { Launcher } from "./jail/launcher";
import type { Limits } from "./limits";
import type { Adapter, AdapterServices } from "./runner/adapter";
import { CompilerHost } from "./runner/compiler-host";
import { Cpu } from "./runner/cpu";
import { Spares } from "./runner/spares";
import { createDotnetAdapter } from "./runtimes/dotnet/adapter";
import { createJvmAdapter } from "./runtimes/jvm/adapter";

/** A place for one run at a time: some cores, with compilers and spare processes of their own. */
export interface Slot {
  cpu: Cpu;
  spares: Spares;
  adapterFor(language: Language): Adapter;
  adapterOf(runtime: RuntimeId): Adapter;
  close(): Promise<void>;
}

export function createSlot(launcher: Launcher, limits: Limits, cores?: number[]): Slot {
  const cpu = new Cpu(cores);
  const spares = new Spares(launcher, limits, cpu);
  const compilers: CompilerHost[] = [];
  const closing = new AbortController();
  const services: AdapterServices = {
    limits,
    closing: closing.signal,
    coreCount: cpu.cores.length,
    compiler(settings) {
      const compiler = new CompilerHost(settings, launcher, limits);
      compilers.push(compiler);
      return compiler;
    },
    keepSpares: (command, count) => spares.keep(command, count),
  };
  const adapters = [createJvmAdapter(services), createDotnetAdapter(services)];
  const adapterWith = (suits: (language: Language) => boolean): Adapter =>
    adapters.find(({ languages }) => languages.some(suits))!;
  return {
    cpu,
    spares,
    adapterFor: (wanted) => adapterWith((language) => language === wanted),
    adapterOf: (runtime) => adapterWith((language) => runtimesOf(language).includes(runtime)),
    async close() {
      closing.abort(new Error("The sandbox has been closed."));
      await Promise.all([spares.close(), ...compilers.map((compiler) => compiler.close())]);
    },
  };
}
