import { readFileSync } from "node:fs";
import { arch, availableParallelism, cpus, release, totalmem, type } from "node:os";
import { instructionSets, type Machine } from "../../src/core/machine";

function instructionsOnLinux(): string[] {
  const words = new Set(readFileSync("/proc/cpuinfo", "utf8").split(/\s/));
  return instructionSets.filter((name) => words.has(name));
}

/** Results are published, so this leaves out the host's name and the kernel's local suffix. */
export const machine: Machine = {
  cpu: cpus()[0]?.model.trim() ?? "unknown processor",
  cores: availableParallelism(),
  memoryBytes: totalmem(),
  os: `${type()} ${release().split("-")[0]}`,
  arch: arch(),
  instructions: process.platform === "linux" ? instructionsOnLinux() : undefined,
};
