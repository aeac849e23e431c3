let hasAsked = false;

/**
 * Asks the browser not to clear this site's storage when the disk gets full. Firefox passes the question on to the
 * reader, so there it waits until they have chosen to keep something.
 */
export function askToPersist({ isChosen = false } = {}): void {
  const { storage, userAgent = "" } = window.navigator ?? {};
  if (hasAsked || (!isChosen && userAgent.includes("Firefox"))) return;
  hasAsked = true;
  // Absent on plain HTTP. A refusal changes nothing for the page.
  storage?.persist?.().catch(() => {});
}
