/** Control characters, which a terminal obeys, and the marks that reorder text. Tabs and newlines are harmless. */
const UNPRINTABLE = /[^\P{Cc}\t\n]|\p{Bidi_Control}/gu;

const spellOut = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** Text from a guest, a server or a file, made safe to print: what a terminal would obey is spelt out instead. */
export function printable(text: string): string {
  return text.replaceAll("\r\n", "\n").replace(UNPRINTABLE, spellOut);
}
