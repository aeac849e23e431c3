import { printable } from "../printable";

/** Text that Markdown shows as it is, on one line. An underscore within a word is no emphasis. */
export function markdownText(text: string): string {
  return printable(text.replace(/\s+/g, " ")).replace(/[\\`*[\]<>|&~#$]|\b_|_\b/g, "\\$&");
}

export function markdownList(items: string[]): string {
  return items.map((item) => `- ${markdownText(item)}`).join("\n");
}
