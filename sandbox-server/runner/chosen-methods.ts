import type { CompileRequest } from "./adapter";
import { failed } from "./run-error";

const MOST_LISTED = 20;

/** Those of the benchmarks that the request names; all of them if it names none. */
export function chosenBy<Benchmark extends { name: string }>(
  { methods }: CompileRequest,
  all: Benchmark[],
): Benchmark[] {
  return all.filter(({ name }) => methods?.includes(name) ?? true);
}

export function checkChosenMethods(chosen: string[], present: string[]): void {
  const names = [...new Set(present)];
  const unknown = chosen.find((method) => !names.includes(method));
  if (unknown === undefined) return;
  const known = names.length > 0 ? `It has: ${names.slice(0, MOST_LISTED).join(", ")}.` : "It has none.";
  throw failed(`The source has no benchmark method named ${unknown}. ${known}`);
}
