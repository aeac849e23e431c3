import { createSandbox, type Sandbox, type SandboxSettings } from "../sandbox";
import { cacheProblem } from "../toolchains/cache";
import { ensureToolchain } from "../toolchains/install";
import type { Progress } from "../toolchains/toolchain";
import { platformProblem } from "./platform";

interface SandboxOptions extends SandboxSettings {
  progress: Progress;
  signal: AbortSignal;
}

/** Installs bubblewrap if need be. Where there can be no jail it rejects with advice, and never does without. */
export async function openSandbox({ progress, signal, ...settings }: SandboxOptions): Promise<Sandbox> {
  if (settings.isolation === "jail") {
    const problem = platformProblem() ?? (await cacheProblem());
    if (problem) throw new Error(problem);
    await ensureToolchain("bubblewrap", progress, signal);
  }
  return createSandbox(settings);
}
