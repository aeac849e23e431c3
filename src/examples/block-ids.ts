/**
 * Names the blocks of one page, in order. An id is `chapter/name`: by default the page's path and the
 * code's class, so that it outlasts edits to the code, and the renumbering of chapters.
 */
export function blockIds(page: string): (given: string | undefined, className: string) => string {
  const chapter = chapterOf(page);
  const uses = new Map<string, number>();
  return (given, className) => {
    if (given) return given.includes("/") ? given : `${chapter}/${given}`;
    const name = slug(className.replace(/(?<=[a-z0-9])(?=[A-Z])/g, "-")) || "example";
    const count = (uses.get(name) ?? 0) + 1;
    uses.set(name, count);
    return `${chapter}/${name}${count > 1 ? `-${count}` : ""}`;
  };
}

/** `docs/02-loops/index.md` is `loops`. */
function chapterOf(page: string): string {
  const parts = page.replace(/\.mdx?$/, "").split(/[\\/]/);
  if (parts[0] === "docs") parts.shift();
  if (parts.length > 1 && parts.at(-1) === "index") parts.pop();
  return (
    parts
      .map((part) => slug(part.replace(/^\d+[-_. ]+(?=\D)/, "")))
      .filter(Boolean)
      .join("-") || "page"
  );
}

/** A link takes only ASCII ids, so a letter of another alphabet goes in as its number. */
function slug(text: string): string {
  return text
    .toLowerCase()
    .replace(/(?![a-z])\p{L}/gu, (letter) => (letter.codePointAt(0) ?? 0).toString(36))
    .replace(/[^a-z0-9]+/g, "-")
    .replace(/^-|-$/g, "");
}
