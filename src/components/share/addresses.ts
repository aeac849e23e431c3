import { hashOf, type Reference } from "../../core/links/reference";

/** The three ways to open a link. */
export type Addresses = Record<"link" | "embed" | "present", string>;

/** `site` ends in a slash. */
export function addressesOf(site: string, reference: Reference): Addresses {
  const at = (page: string) => `${site}${page}/#${hashOf(reference)}`;
  return {
    link: "id" in reference ? `${site}s/${reference.id}` : at("link"),
    embed: at("embed"),
    present: at("present"),
  };
}

/** The browser writes the markup, so a title stays text. */
export function embedCode(src: string, title: string): string {
  const frame = document.implementation.createHTMLDocument().createElement("iframe");
  const attributes = { src, title, width: "100%", height: "640", loading: "lazy", style: "border:0" };
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, value);
  return frame.outerHTML;
}
