import { listed } from "../format";
import type { Capacity } from "../machine";
import type { Needs } from "./schema";

/** Such as "2 cores and the AVX2 instructions". Empty if nothing is needed. */
export function describeNeeds({ cores, architecture, instructions = [] }: Needs): string {
  const sets = instructions.map((name) => name.toUpperCase().replace("_1", ".1").replace("_NI", ""));
  return listed([
    ...(cores ? [`${cores} cores`] : []),
    ...(architecture ? [`an ${architecture} processor`] : []),
    ...(sets.length > 0 ? [`the ${listed(sets)} instructions`] : []),
  ]);
}

/** A sentence about what the machine lacks, if anything. What it does not report, it is taken to have. */
export function unmetNeeds(
  needs: Needs = {},
  { machine, cpus }: { machine?: Capacity; cpus?: number } = {},
): string | undefined {
  if (!machine) return undefined;
  // A slot or a worker may have only some of its machine's cores.
  const cores = Math.min(machine.cores, cpus ?? Infinity);
  const lacking = describeNeeds({
    cores: (needs.cores ?? 0) > cores ? needs.cores : undefined,
    architecture: needs.architecture === machine.arch ? undefined : needs.architecture,
    instructions: needs.instructions?.filter((name) => machine.instructions?.includes(name) === false),
  });
  return lacking ? `This example needs ${lacking}, which the machine does not have.` : undefined;
}
