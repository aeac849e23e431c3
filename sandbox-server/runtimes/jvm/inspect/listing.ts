import type { View } from "../../../../src/core/inspection";

const MAX_VIEW_LINES = 2000;
const MAX_VIEW_WIDTH = 240;
/** Longer than any line of an honest listing. */
export const MAX_PARSED_WIDTH = 2000;

/** Text from the jail, in lines so short that no pattern can spend long on one. */
export function linesOf(text: string): string[] {
  return text.split(/\r?\n/).map((line) => line.slice(0, MAX_PARSED_WIDTH));
}

/** Sections with a blank line between them. Those past the limit are never made. */
export function viewOf<T>(items: Iterable<T>, section: (item: T) => string[]): View {
  let lines: string[] = [];
  for (const item of items) {
    lines = lines.concat(lines.length > 0 ? [""] : [], section(item));
    if (lines.length <= MAX_VIEW_LINES) continue;
    lines = [
      ...lines.slice(0, MAX_VIEW_LINES),
      `… The rest is left out: a view holds ${MAX_VIEW_LINES} lines.`,
    ];
    break;
  }
  const fit = (line: string): string =>
    line.length > MAX_VIEW_WIDTH ? `${line.slice(0, MAX_VIEW_WIDTH)}…` : line;
  return { text: lines.map(fit).join("\n") };
}

/** Names the targets of jumps L1, L2 and so on, from the top. */
export function labelsFor(targets: number[]): Map<number, string> {
  const ordered = [...new Set(targets)].sort((a, b) => a - b);
  return new Map(ordered.map((target, index) => [target, `L${index + 1}`]));
}
