import type { Instruction } from "./decode";

/** Routines at the end of paths that are all but never taken, with the name that a jump to such a path gets. */
const SIDE_EXITS: [RegExp, string][] = [
  [/^UncommonTrapBlob/, "deoptimise"],
  [/^SafepointBlob/, "safepoint"],
  [/entry_barrier/, "entry_barrier"],
];

export interface Trimmed {
  kept: Instruction[];
  /** What lies at the offsets that were left out, where that is known. */
  exits: Map<number, string>;
}

/** For each instruction, by index, those that can run just after it; or just before it. */
type Edges = number[][];

/** Leaves out side exits, and what only an exception can reach. With `loopsOnly`, also the way in and out. */
export function trim(code: Instruction[], entry: number, loopsOnly: boolean): Trimmed {
  const byOffset = new Map(code.map((instruction, index) => [instruction.offset, index]));
  const exitAt = ({ routine = "" }: Instruction): string | undefined =>
    SIDE_EXITS.find(([pattern]) => pattern.test(routine))?.[1];
  const successors: Edges = code.map((instruction, index) => {
    const goesOn = instruction.flow === "on" && !exitAt(instruction) && index + 1 < code.length;
    return [goesOn ? index + 1 : [], byOffset.get(instruction.jumpsTo ?? -1) ?? []].flat();
  });
  const predecessors: Edges = code.map(() => []);
  successors.forEach((nexts, index) => nexts.forEach((next) => predecessors[next]?.push(index)));

  // An instruction belongs to a side exit when all that can follow it does.
  const exits = new Map<number, string>();
  code.forEach((instruction, index) => {
    const exit = exitAt(instruction);
    if (exit) exits.set(index, exit);
  });
  for (const [index, exit] of exits) {
    for (const before of predecessors[index] ?? []) {
      if (successors[before]?.every((next) => exits.has(next))) exits.set(before, exit);
    }
  }

  const reached = new Set([byOffset.get(entry) ?? 0]);
  for (const index of reached) for (const next of successors[index] ?? []) reached.add(next);
  const loops = loopsOnly ? peel(peel(reached, successors), predecessors) : reached;
  const wanted = loops.size > 0 ? loops : reached;
  // Where a table's jumps go is not known.
  const hasTable = code.some(({ flow }) => flow === "anywhere");
  return {
    kept: code.filter(
      ({ offset }, index) => !exits.has(index) && (hasTable ? offset >= entry : wanted.has(index)),
    ),
    exits: new Map([...exits].map(([index, exit]) => [code[index]?.offset ?? -1, exit])),
  };
}

/** Takes away the nodes that no edge leads to, again and again. What is left is a loop or follows one. */
function peel(nodes: Set<number>, edges: Edges): Set<number> {
  const arrivals = new Map([...nodes].map((node) => [node, 0]));
  const count = (node: number, change: number): number => {
    arrivals.set(node, (arrivals.get(node) ?? 0) + change);
    return arrivals.get(node) ?? 0;
  };
  for (const node of nodes) for (const next of edges[node] ?? []) count(next, 1);
  const left = new Set(nodes);
  const loose = [...nodes].filter((node) => arrivals.get(node) === 0);
  for (const node of loose) {
    left.delete(node);
    for (const next of edges[node] ?? []) if (count(next, -1) === 0 && left.has(next)) loose.push(next);
  }
  return left;
}
