import type { Installable } from "../../src/core/languages";
import type { Sandbox } from "../sandbox";
import { runtimeBehind, toolsNeededBy } from "../toolchains/catalogue";
import { ensureToolchain } from "../toolchains/install";
import type { Progress } from "../toolchains/toolchain";

/** Installs a runtime with its compiler and builds its harness. Quick and silent when all that is there. */
export async function setUpRuntime(
  sandbox: Sandbox,
  id: Installable,
  progress: Progress,
  signal: AbortSignal,
): Promise<void> {
  for (const tool of toolsNeededBy(id)) await ensureToolchain(tool, progress, signal);
  await sandbox.build(runtimeBehind(id), progress, signal);
}
