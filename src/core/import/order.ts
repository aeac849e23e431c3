/** A browser hands over files that were chosen together in no useful order, often with "after" first. */

interface Dated {
  name: string;
  lastModified: number;
}

const EARLIER = /^(before|old|older|base|baseline|main|master|previous|prev|original|pre)$/;
const LATER = /^(after|new|newer|candidate|head|pr|patch|patched|fix|fixed|current|latest|post)$/;

/** Negative for a name that says "earlier". */
function leaningOf({ name }: Dated): number {
  const words = name
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .toLowerCase()
    .split(/\P{L}+/u);
  return words.filter((word) => LATER.test(word)).length - words.filter((word) => EARLIER.test(word)).length;
}

/** Versions and dates in names that are otherwise the same. */
function byNumbers(a: Dated, b: Dated): number {
  const letters = ({ name }: Dated): string => name.replace(/[\d.]+/g, "");
  return letters(a) === letters(b) ? a.name.localeCompare(b.name, "en", { numeric: true }) : 0;
}

/** By what their names say, or else by when they were written. */
export function earlierFirst<File extends Dated>(files: File[]): File[] {
  return files.toSorted(
    (a, b) => leaningOf(a) - leaningOf(b) || byNumbers(a, b) || a.lastModified - b.lastModified,
  );
}
