/** How every file that a user hands in becomes text. */
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-browser.js";

/** UTF-8, or the UTF-16 that a byte order mark announces, as PowerShell's `>` does. Unless `fatal`, a bad byte becomes U+FFFD. */
export function textOf(bytes: Uint8Array, { fatal = false } = {}): string {
  return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal }).decode(bytes);
}

export const isText = (decoded: string): boolean => !decoded.includes("\0");

/** A log is still read with a damaged µ, but a program would no longer be the same. So this throws, naming the file. */
export function exactTextOf(bytes: Uint8Array, file: string): string {
  try {
    const text = textOf(bytes, { fatal: true });
    if (isText(text)) return text;
  } catch {
    // Any other encoding would be a guess.
  }
  throw new Error(`${file} is not UTF-8 text. Save it as UTF-8.`);
}
