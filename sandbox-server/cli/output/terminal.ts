import { jsonPieces } from "../../../src/core/export/json-pieces";
import { printable } from "../../../src/core/printable";

export { printable };

export function printableLine(text: string): string {
  return printable(text).replace(/[\t\n]/g, " ");
}

/** JSON escapes only some control characters by itself. Spelling out the others changes no value. */
export function printJson(value: unknown): void {
  process.stdout.write(`${printable(JSON.stringify(value))}\n`);
}

/** Prints the same as `printJson`, but long lists a piece at a time: whole, it would take several times their memory. */
export async function printLongJson(value: object): Promise<void> {
  for (const piece of jsonPieces(value)) {
    // Unlike `drain`, this also comes when the reader has left.
    if (!process.stdout.write(printable(piece)))
      await new Promise((resolve) => process.stdout.write("", resolve));
  }
}

export function warn(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

const styles = { bold: 1, faint: 2, red: 31, yellow: 33 };
export type Style = keyof typeof styles;

/** Plain in a pipe. `hasColors` heeds NO_COLOR and TERM. */
export function styled(text: string, style?: Style): string {
  return style && process.stdout.isTTY && process.stdout.hasColors()
    ? `\x1b[${styles[style]}m${text}\x1b[0m`
    : text;
}
