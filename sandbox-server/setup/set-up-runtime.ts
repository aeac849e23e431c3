import type { Sandbox } from "../sandbox";
import { runtimeBehind, toolsNeededBy, type SetupId } from "../toolchains/catalogue";
import { ensureToolchain } from "../toolchains/install";
import type { Progress } from "../toolchains/toolchain";

/** Installs a runtime with its compiler and builds its harness. Quick and silent when all that is there. */
export async function setUpRuntime(sandbox: Sandbox, id: SetupId, progress: Progress, signal: AbortSignal): Promise<void> {
  for (const tool of toolsNeededBy(id)) await ensureToolchain(tool, progress, signal);
  await sandbox.build(runtimeBehind(id), progress, signal);
}
