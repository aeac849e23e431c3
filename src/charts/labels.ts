import { groups } from "d3-array";
import { caseLabels } from "../core/case-names";
import { nameValuePairs } from "../core/format";
import type { Case } from "../core/result";
import { isSwept, withoutParam } from "../core/sweep";
import { workOf } from "../core/identity";

export function paramsText({ params }: Case): string {
  return nameValuePairs(params).join(", ");
}

/** Equal for the same case in two runs, as in the sentence on what has changed. */
export const keyOf = (item: Case): string => JSON.stringify([workOf(item), item.series]);

/**
 * Names a case as the verdicts and the table do, by what tells it from its `peers`, and by its threads if theirs
 * differ. With `sweptParam`, it names the case's line. The mode is left to the title of the panel.
 */
export function labellerOf(peers: Case[], sweptParam?: string): (item: Case) => string {
  const plain = (item: Case): Case => ({ ...withoutParam(item, sweptParam), mode: "avgt", unit: "" });
  const idOf = (item: Case): string => keyOf(plain(item));
  const lines = groups(peers, idOf).map(([id, members]) => {
    const [threads, ...others] = new Set(members.map((item) => item.threads));
    return { ...plain(members[0]!), id, threads: others.length > 0 ? undefined : threads };
  });
  const labels = caseLabels(lines.map(withThreadsAsParam));
  return (item) => labels.get(idOf(item)) ?? item.name;
}

function withThreadsAsParam(item: Case): Case {
  if (item.threads === undefined || isSwept(item, "threads")) return item;
  return { ...item, params: { ...item.params, threads: String(item.threads) } };
}

/** East Asian letters and emoji take two cells of a monospaced font. */
const cellsOf = (letter: string): number => ((letter.codePointAt(0) ?? 0) >= 0x2e80 ? 2 : 1);

function take(letters: string[], cells: number): string[] {
  let used = 0;
  return letters.filter((letter) => (used += cellsOf(letter)) <= cells);
}

/** Cuts out the middle, since long names tend to differ at their ends. */
export function shorten(label: string, cells: number): string {
  const letters = [...label];
  if (take(letters, cells).length === letters.length) return label;
  const head = Math.floor((cells - 1) * 0.4);
  return [...take(letters, head), "…", ...take(letters.reverse(), cells - 1 - head).reverse()].join("");
}

/** Where the last word of a name in camelCase or snake_case starts; or its end, if that word is most of it. */
function lastWordIn(name: string): number {
  const start = name.search(/(\p{Lu}|[._])[\p{Ll}\d]*$/u);
  return start > name.length / 2 ? start : name.length;
}

/** A label too long for its line gets another above it, broken before its settings if it has any. */
export function wrap(
  label: string,
  cells: { above: number; beside: number },
): [above: string, beside: string] {
  if (shorten(label, cells.beside) === label) return ["", label];
  const fitting = take([...label], cells.above).join("");
  const settings = label.indexOf(" (");
  const isEnough = settings > 0 && label.length - settings <= cells.beside;
  const space = isEnough ? settings : fitting.lastIndexOf(" ");
  const cut = space > 0 ? space : fitting === label ? label.length : lastWordIn(fitting);
  return [shorten(label.slice(0, cut), cells.above), shorten(label.slice(cut).trim(), cells.beside)];
}
