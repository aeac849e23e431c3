/** Enough to move a large link over a slow connection. */
export const USUAL_SECONDS = 120;

/** The browser's one way to fetch, but for streams. The limit covers the answer's body, and holds beside a signal. */
export function fetchWithin(
  url: string,
  { seconds = USUAL_SECONDS, signal, ...init }: RequestInit & { seconds?: number } = {},
): Promise<Response> {
  // Safari 17.0 and Firefox 121, which the book supports, lack AbortSignal.any.
  const either = new AbortController();
  for (const cause of [signal, AbortSignal.timeout(seconds * 1000)]) {
    if (cause?.aborted) either.abort(cause.reason);
    cause?.addEventListener("abort", () => either.abort(cause.reason));
  }
  return fetch(url, { ...init, signal: either.signal });
}
