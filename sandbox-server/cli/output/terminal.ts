import { printable } from "../../../src/core/printable";

export { printable };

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

const styles = { bold: 1, faint: 2, red: 31, yellow: 33 };
export type Style = keyof typeof styles;

/** Plain in a pipe. `hasColors` heeds NO_COLOR and TERM. */
export function styled(text: string, style?: Style): string {
  return style && process.stdout.isTTY && process.stdout.hasColors()
    ? `\x1b[${styles[style]}m${text}\x1b[0m`
    : text;
}
