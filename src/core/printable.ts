/** Control characters, which a terminal obeys, and the marks that reorder text. Tabs and newlines are harmless. */
// eslint-disable-next-line no-control-regex
const UNPRINTABLE = /[\0-\x08\x0b-\x1f\x7f-\x9f\p{Bidi_Control}]/gu;

const spellOut = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** Text from a guest, a server or a file, made safe to print: what a terminal would obey is spelt out instead. */
export function printable(text: string): string {
  return text.replaceAll("\r\n", "\n").replace(UNPRINTABLE, spellOut);
}
