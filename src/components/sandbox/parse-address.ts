/** As the site's setting: pages ask no sandbox until the reader names one. */
export const NO_SANDBOX = "none";

/** Gives the address with no slash at its end, ready for `/api/…`. */
export function parseAddress(text: string): { address: string } | { problem: string } {
  const trimmed = text.trim();
  if (!/^https?:\/\//i.test(trimmed) || !URL.canParse(trimmed)) {
    return {
      problem: "Give an address that starts with http:// or https://, such as http://localhost:3000.",
    };
  }
  const { origin, pathname, username, password, search, hash } = new URL(trimmed);
  if (username || password || search || hash) {
    return { problem: "The address cannot hold a user name, a password, a ? or a #." };
  }
  return { address: origin + pathname.replace(/\/+$/, "") };
}
