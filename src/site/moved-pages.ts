/**
 * Each former address of a page, and the page that now holds its text.
 *
 * A target must have no `#fragment`. Only then does the redirect pass on the visitor's own, so that
 * `/manual/warnings#noisy` arrives at `/manual/statistics#noisy`.
 */
export const movedPages: Readonly<Record<string, string>> = {
  "/manual/charts": "/manual/reading",
  "/manual/offline": "/manual/reading",
  "/manual/scala": "/manual/java",
  "/manual/export": "/manual/import",
  "/manual/warnings": "/manual/statistics",
  "/manual/links": "/manual/teaching",
  "/manual/rooms": "/manual/teaching",
  "/manual/claims": "/manual/writing-examples",
  "/manual/writing-widgets": "/manual/writing-examples",
  "/manual/workers": "/manual/hosting",
  "/manual/security": "/manual/hosting",
  "/manual/contributing": "/manual/architecture",
};

export function formerAddressesOf(page: string): string[] {
  return Object.keys(movedPages).filter((address) => movedPages[address] === page);
}
