import type { Source } from "../../src/core/source";

const KEPT_SOURCES = 8;
/** What typing may remove from one check to the next. What makes a source slow is longer. */
const EDITED_WORDS = 6;

/** How often each word and sign occurs in a source. */
export type Words = Map<string, number>;

export function wordsOf({ files }: Source): Words {
  const words: Words = new Map();
  for (const { text } of files)
    for (const [word] of text.matchAll(/\w+|\S/g)) words.set(word, (words.get(word) ?? 0) + 1);
  return words;
}

/** The sources that lately held up a compiler. An editor that sent one will send it again, a little changed. */
export class SlowSources {
  private sources: Words[] = [];

  has(words: Words): boolean {
    return this.sources.some((slow) => contains(words, slow));
  }

  add(words: Words): void {
    this.forget(words);
    this.sources = [words, ...this.sources].slice(0, KEPT_SOURCES);
  }

  forget(words: Words): void {
    this.sources = this.sources.filter((slow) => !contains(words, slow));
  }
}

function contains(words: Words, part: Words): boolean {
  let missing = 0;
  for (const [word, count] of part) missing += Math.max(0, count - (words.get(word) ?? 0));
  return missing <= EDITED_WORDS;
}
