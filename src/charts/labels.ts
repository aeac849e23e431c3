import { caseLabels } from "../core/case-names";
import { nameValuePairs } from "../core/format";
import type { Case } from "../core/result";

export function paramsText({ params }: Case): string {
  return nameValuePairs(params).join(", ");
}

/** Cases with the same key differ in nothing but their mode and unit. */
export const keyOf = ({ class: owner, name, params, series }: Case): string =>
  JSON.stringify([owner, name, params, series]);

/** Names cases as the verdicts and the table do. */
export function labellerOf(cases: Case[]): (item: Case) => string {
  const labels = caseLabels(cases);
  return (item) => labels.get(item.id) ?? item.name;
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
