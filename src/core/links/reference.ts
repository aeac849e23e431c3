import { idIn } from "./short";

/** What names a link: the id of a short one, or the whole of a self-contained one. */
export type Reference = { id: string } | { fragment: string };

/** A page's fragment is `id=ID` or the encoded state itself. In a chapter, `example=…&` comes before either. */
export function referenceIn(hash: string): Reference {
  const text = hash.replace(/^#?(example=[^&]*&)?/, "");
  return text.startsWith("id=") ? { id: idIn(text.slice("id=".length)) } : { fragment: text };
}

export const hashOf = (reference: Reference): string =>
  "id" in reference ? `id=${reference.id}` : reference.fragment;

/** Reads a link as someone hands it in: as it was made, as the address bar shows it later, or its id alone. */
export function parseReference(text: string): Reference & { server?: string } {
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) {
    if (/^[a-z0-9]+$/i.test(text)) return { id: idIn(text) };
    throw new Error("This is neither a link nor the id of one.");
  }
  const { origin, pathname, hash } = new URL(text);
  const short = /^\/s\/([^/]*)\/?$/.exec(pathname)?.[1];
  return { server: origin, ...(short === undefined ? referenceIn(hash) : { id: idIn(short) }) };
}

export const isOnlyThisMachine = (url: string): boolean =>
  /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(url).hostname);
