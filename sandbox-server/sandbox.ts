import { languageFacts } from "../src/core/languages";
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
import { machine } from "./runner/machine";
import { run, type RunOptions } from "./runner/runner";
import { createSlot, type Slot } from "./slot";
import { findToolchain } from "./toolchains/find";
import type { Progress } from "./toolchains/toolchain";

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

export async function createSandbox({
  limits,
  isolation,
  slots: coreSets,
}: SandboxSettings): Promise<Sandbox> {
  // One launcher for all slots, since its watchdog adds up the memory of every jail.
  const launcher = isolation === "none" ? noIsolation : await openJail(limits);
  const slots = await Promise.all(
    coreSets?.map(async (cores) => createSlot(await pinnedTo(cores, launcher), limits, cores)) ?? [
      createSlot(launcher, limits),
    ],
  );
  const shared = {
    limits,
    requireInstalled,
    isolated: launcher.isolated,
    memoryBytes: memoryBudget(limits) / slots.length,
  };
  const capacity = {
    cores: Math.min(machine.cores, ...(coreSets ?? []).map((cores) => cores.length)),
    arch: machine.arch,
    instructions: machine.instructions,
  };
  const taken = new Set<Slot>();
  const isFree = (slot: Slot): boolean => !taken.has(slot);

  async function forEditor<T>(
    request: EditorRequest,
    work: (adapter: Adapter, job: CompileRequest) => Promise<T>,
    signal: AbortSignal,
  ): Promise<T> {
    const { language } = request;
    const job = { language, ...setupOf(request) };
    await requireInstalled(job.runtime, language);
    // Runs fill the slots from the first, so the last is the likeliest to stay free.
    const { cpu, adapterFor } = slots.findLast(isFree) ?? slots.at(-1)!;
    if (languageFacts[language].slowCompiler) await cpu.untilIdle(signal);
    return cpu.backgroundTask(() => work(adapterFor(language), job), signal);
  }

  return {
    async build(runtime, progress, signal) {
      for (const { adapterOf } of slots) await adapterOf(runtime).build(runtime, progress, signal);
    },
    async warm(runtime, signal) {
      await Promise.all(
        slots.map(async ({ cpu, spares, adapterOf }) => {
          await cpu.backgroundTask(() => adapterOf(runtime).warm(runtime, signal), signal);
          await spares.refill();
        }),
      );
    },
    readyRuntimes: async () => (await readyRuntimes()).map((runtime) => ({ ...runtime, machine: capacity })),
    async run(request, options) {
      const slot = slots.find(isFree) ?? slots[0]!;
      taken.add(slot);
      try {
        return await run(request, options, { ...shared, ...slot });
      } finally {
        taken.delete(slot);
        slot.spares.refillSoon();
      }
    },
    check: (request, signal) => forEditor(request, (adapter, job) => adapter.check(job, signal), signal),
    complete: (request, signal) => forEditor(request, (adapter, job) => adapter.complete(job, { line: request.line, column: request.column }, signal), signal),
    async close() {
      await Promise.all(slots.map((slot) => slot.close()));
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
