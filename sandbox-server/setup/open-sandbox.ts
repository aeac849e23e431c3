import type { Limits } from "../limits";
import { createSandbox, type Sandbox } from "../sandbox";
import { cacheProblem } from "../toolchains/cache";
import { ensureToolchain } from "../toolchains/install";
import type { Progress } from "../toolchains/toolchain";
import { platformProblem } from "./platform";

interface SandboxOptions {
  limits: Limits;
  isolation: "jail" | "none";
  progress: Progress;
}

/** Installs bubblewrap if need be. Where there can be no jail it rejects with advice, and never does without. */
export async function openSandbox({ limits, isolation, progress }: SandboxOptions): Promise<Sandbox> {
  if (isolation === "jail") {
    const problem = platformProblem() ?? (await cacheProblem());
    if (problem) throw new Error(problem);
    await ensureToolchain("bubblewrap", progress);
  }
  return createSandbox({ limits, isolation });
}
