import type { PrismTheme } from "prism-react-renderer";

/** Each colour's CSS variable, with the tokens that take it in Prism and in Monaco. */
export const codeColours = [
  { variable: "--bb-code-keyword", prism: ["keyword", "boolean", "key"], monaco: ["keyword"] },
  { variable: "--bb-code-annotation", prism: ["annotation", "attribute"], monaco: ["annotation", "tag"] },
  { variable: "--bb-code-literal", prism: ["number"], monaco: ["number"] },
  { variable: "--bb-code-string", prism: ["string", "char"], monaco: ["string"] },
  { variable: "--bb-code-comment", prism: ["comment"], monaco: ["comment"] },
];

/** One theme serves light and dark, so the HTML is right before any script runs. */
export const codeTheme: PrismTheme = {
  plain: { color: "var(--bb-ink)", backgroundColor: "var(--bb-surface)" },
  styles: codeColours.map(({ variable, prism }) => ({ types: prism, style: { color: `var(${variable})` } })),
};
