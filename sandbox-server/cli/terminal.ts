/** Control characters, which a terminal obeys, and the marks that reorder text. Tabs and newlines are harmless. */
const UNPRINTABLE = /(?![\t\n])[\p{Cc}\p{Bidi_Control}]/gu;

const spellOut = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** Text from a guest or a server, made safe to print: what a terminal would obey is spelt out instead. */
export function printable(text: string): string {
  return text.replaceAll("\r\n", "\n").replace(UNPRINTABLE, spellOut);
}

export function printableLine(text: string): string {
  return printable(text).replace(/[\t\n]/g, " ");
}

/** JSON escapes only some control characters by itself. Spelling out the others changes no value. */
export function printJson(value: unknown): void {
  process.stdout.write(`${printable(JSON.stringify(value))}\n`);
}

export function warn(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

/** Progress on stderr: one line that rewrites itself on a terminal, and a line for each step in a log. */
export class StatusLine {
  private readonly live = process.stderr.isTTY && process.env.TERM !== "dumb";
  private readonly logged = new Set<string>();

  show(step: string, progress?: number): void {
    const text = printableLine(step);
    if (this.live) {
      const percent = progress === undefined ? "" : ` ${Math.round(progress * 100)}%`;
      this.clear();
      process.stderr.write((text + percent).slice(0, (process.stderr.columns || 80) - 1));
    } else if (!this.logged.has(text)) {
      this.logged.add(text);
      warn(text);
    }
  }

  clear(): void {
    if (!this.live) return;
    process.stderr.cursorTo(0);
    process.stderr.clearLine(0);
  }
}
