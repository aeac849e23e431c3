/** Any page of a site, followed by `#key=KEY`. The key is for that site's sandbox alone. */
export interface JoinLink {
  origin: string;
  key: string;
}

export const joinLinkOf = ({ origin, key }: JoinLink): string => `${origin}/#key=${key}`;

export function joinLinkIn(text: string): JoinLink | undefined {
  if (!URL.canParse(text)) return undefined;
  const { origin, hash } = new URL(text);
  const key = /^#key=([\w-]+)$/.exec(hash)?.[1];
  return key && /^https?:/.test(origin) ? { origin, key } : undefined;
}
