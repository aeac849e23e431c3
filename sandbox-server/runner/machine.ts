import { arch, availableParallelism, cpus, release, totalmem, type } from "node:os";
import type { Machine } from "../../src/core/result";

/** Results are published, so this leaves out the host's name and the kernel's local suffix. */
export const machine: Machine = {
  cpu: cpus()[0]?.model.trim() ?? "unknown processor",
  cores: availableParallelism(),
  memoryBytes: totalmem(),
  os: `${type()} ${release().split("-")[0]}`,
  arch: arch(),
};
