/** Enough to move a large link over a slow connection. */
export const USUAL_SECONDS = 120;

/** The browser's one way to fetch, but for streams. The limit covers the answer's body, and holds beside a signal. */
export function fetchWithin(
  url: string,
  { seconds = USUAL_SECONDS, signal, ...init }: RequestInit & { seconds?: number } = {},
): Promise<Response> {
  const limit = AbortSignal.timeout(seconds * 1000);
  return fetch(url, { ...init, signal: signal ? AbortSignal.any([signal, limit]) : limit });
}
