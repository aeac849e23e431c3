/** A browser saves a new edition by itself, but goes on serving the old one for as long as any tab shows it. */
import { findCopy } from "./offline-copy";

/** After this long the page reloads anyway, and offers the edition again if it still waits. */
const ACTIVATION_MS = 10_000;

/** Calls back with the worker of each new edition, once all its files are saved. */
export async function watchEditions(
  baseUrl: string,
  signal: AbortSignal,
  onEdition: (worker: ServiceWorker) => void,
): Promise<void> {
  const copy = await findCopy(baseUrl);
  if (!copy) return;
  function look(): void {
    if (copy?.waiting) onEdition(copy.waiting);
    copy?.installing?.addEventListener("statechange", look, { signal, once: true });
  }
  copy.addEventListener("updatefound", look, { signal });
  look();

  // Another tab has taken the offer, so the files of this page's edition are gone.
  const { serviceWorker } = navigator;
  serviceWorker.addEventListener("controllerchange", () => onEdition(serviceWorker.controller!), { signal });

  // Turning a page loads no document, so the browser would not look for itself.
  const check = (): void => void (document.hidden || copy.update().catch(() => {}));
  document.addEventListener("visibilitychange", check, { signal });
  window.addEventListener("online", check, { signal });
}

export function activateEdition(worker: ServiceWorker): Promise<void> {
  return new Promise((resolve) => {
    const check = (): void => void (["activated", "redundant"].includes(worker.state) && resolve());
    worker.addEventListener("statechange", check);
    setTimeout(resolve, ACTIVATION_MS);
    // The message that the worker of Docusaurus's PWA plugin listens for.
    worker.postMessage({ type: "SKIP_WAITING" });
    check();
  });
}
