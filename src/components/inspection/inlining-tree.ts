export const isRefusal = (line: string): boolean => line.includes("NOT inlined:");

export const indentOf = (line: string): number => line.length - line.trimStart().length;

/** The calls that were not inlined, under the calls that lead to them. */
export function pathsToRefusals(lines: string[]): string[] {
  const kept: string[] = [];
  let indentBelow = 0;
  for (const line of [...lines].reverse()) {
    if (!isRefusal(line) && indentOf(line) >= indentBelow) continue;
    kept.push(line);
    indentBelow = indentOf(line);
  }
  return kept.reverse();
}
