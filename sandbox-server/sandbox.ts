import { setMaxListeners } from "node:events";
import type {
  Completion,
  CompletionRequest,
  EditorRequest,
  ReadyRuntime,
  RunRequest,
} from "../src/core/request";
import type { Diagnostic, Result } from "../src/core/result";
import type { RuntimeId } from "../src/core/runtimes";
import { setupOf } from "../src/core/setup";
import { readyRuntimes, requireInstalled } from "./installed-runtimes";
import { createJail } from "./jail/jail";
import type { Launcher } from "./jail/launcher";
import { memoryBudget } from "./jail/memory-watchdog";
import { noIsolation } from "./jail/no-isolation";
import { probeJail } from "./jail/probe";
import { pinnedTo } from "./jail/util-linux";
import type { Limits } from "./limits";
import type { Adapter, CompileRequest } from "./runner/adapter";
import { Cpu } from "./runner/cpu";
import { machine } from "./runner/machine";
import type { RunOptions } from "./runner/runner";
import { createDotnetAdapter } from "./runtimes/dotnet/adapter";
import { createJvmAdapter } from "./runtimes/jvm/adapter";
import { Slot } from "./slot";
import { findToolchain } from "./toolchains/find";
import type { Progress } from "./toolchains/toolchain";
import { never } from "./within";

/** Everything that runs code, behind one object. The HTTP server and the command line are its clients. */
export interface Sandbox {
  /** Builds the harness for a runtime whose toolchain is installed. */
  build(runtime: RuntimeId, progress: Progress, signal: AbortSignal): Promise<void>;
  /** Starts the runtime's compiler and spare processes. */
  warm(runtime: RuntimeId, signal: AbortSignal): Promise<void>;
  readyRuntimes(): Promise<ReadyRuntime[]>;
  run(request: RunRequest, options: RunOptions): Promise<Result>;
  check(request: EditorRequest, signal: AbortSignal): Promise<Diagnostic[]>;
  complete(request: CompletionRequest, signal: AbortSignal): Promise<Completion[]>;
  close(): Promise<void>;
}

export interface SandboxSettings {
  limits: Limits;
  isolation: "jail" | "none";
  /** The cores of each slot. Without it there is one slot, which has them all. */
  slots?: number[][];
}

/** The signal ends only the wait for the sandbox to open. */
export async function createSandbox(settings: SandboxSettings, signal = never()): Promise<Sandbox> {
  const { limits, isolation, slots: coreSets } = settings;
  // One launcher for all slots, since its watchdog adds up the memory of every jail.
  const launcher = isolation === "none" ? noIsolation : await openJail(limits, signal);
  const createSlot = async (cores?: number[]): Promise<Slot> =>
    new Slot({
      launcher: cores ? await pinnedTo(cores, launcher) : launcher,
      limits,
      cpu: new Cpu(limits, cores),
      memoryBytes: memoryBudget(limits) / (coreSets?.length ?? 1),
      requireInstalled,
      createAdapters: (services) => [createJvmAdapter(services), createDotnetAdapter(services)],
    });
  const slots = await Promise.all(coreSets?.map(createSlot) ?? [createSlot()]);
  const capacity = {
    cores: Math.min(machine.cores, ...(coreSets ?? []).map((cores) => cores.length)),
    arch: machine.arch,
    instructions: machine.instructions,
  };

  async function forEditor<T>(
    request: EditorRequest,
    ask: (adapter: Adapter, asked: CompileRequest) => Promise<T>,
    signal: AbortSignal,
  ): Promise<T> {
    const asked = { language: request.language, ...setupOf(request) };
    await requireInstalled(asked.runtime, asked.language);
    // Runs fill the slots from the first, so the last is the likeliest to stay free.
    const slot = slots.findLast(({ isFree }) => isFree) ?? slots.at(-1)!;
    return slot.forEditor(asked.language, (adapter) => ask(adapter, asked), signal);
  }

  return {
    async build(runtime, progress, signal) {
      for (const slot of slots) await slot.build(runtime, progress, signal);
    },
    async warm(runtime, signal) {
      // Each slot listens, and Node would warn of more than ten.
      setMaxListeners(0, signal);
      await Promise.all(slots.map((slot) => slot.warm(runtime, signal)));
    },
    readyRuntimes: async () => (await readyRuntimes()).map((runtime) => ({ ...runtime, machine: capacity })),
    run: (request, options) => (slots.find(({ isFree }) => isFree) ?? slots[0]!).run(request, options),
    check: (request, signal) => forEditor(request, (adapter, asked) => adapter.check(asked, signal), signal),
    complete: ({ line, column, ...request }, signal) =>
      forEditor(request, (adapter, asked) => adapter.complete(asked, { line, column }, signal), signal),
    close: async () => void (await Promise.all(slots.map((slot) => slot.close()))),
  };
}

async function openJail(limits: Limits, signal: AbortSignal): Promise<Launcher> {
  const bubblewrap = await findToolchain("bubblewrap");
  if (!bubblewrap) throw new Error("Bubblewrap is not installed. Run `benchbook setup`.");
  const complaint = await probeJail(bubblewrap, signal);
  if (complaint) throw new Error(`The jail does not start: ${complaint}\nRun \`benchbook doctor\`.`);
  return createJail(bubblewrap, limits);
}
