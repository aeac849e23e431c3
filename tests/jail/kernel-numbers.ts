import { readFileSync } from "node:fs";

/** The calls that a jail must refuse, with the numbers that the kernel's own headers give them. */
export function callsToRefuse(arch: string): [name: string, number: number][] {
  const header = readFileSync(`tests/jail/fixtures/unistd-${arch}.h`, "utf8");
  return [...header.matchAll(/^#define __NR_(\w+)\s+(\d+)$/gm)].map(([, name, number]) => [
    name,
    Number(number),
  ]);
}
