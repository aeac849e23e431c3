import useBaseUrl from "@docusaurus/useBaseUrl";
import { useCallback } from "react";
import { checksumOf, decodeFragment } from "../../core/links/fragment";
import type { OpenedLink } from "../../core/links/link";
import { referenceIn, type Reference } from "../../core/links/reference";
import { fetchLink } from "../../core/links/short";
import type { ExampleFile } from "../../plugin/example-files";
import { fetchWithin } from "../waiting/fetch-within";
import { useLoaded } from "../waiting/use-loaded";

export interface Opened {
  reference: Reference;
  /** Tells this link from all others. */
  key: string;
  link: OpenedLink;
  /** The example that the link was made from, if this edition of the book has it. */
  book?: ExampleFile;
}

/** Reads the link in a page's fragment. It runs nothing and stores nothing. */
export function useLink(hash: string, { findExample }: { findExample: boolean }) {
  const folder = useBaseUrl("/examples/");
  const examples = findExample ? folder : undefined;
  const { value, error } = useLoaded(
    useCallback((signal: AbortSignal) => open(referenceIn(hash), signal, examples), [hash, examples]),
  );
  return { opened: value, problem: error?.message };
}

async function open(reference: Reference, signal: AbortSignal, examples?: string): Promise<Opened> {
  const get = (url: string): Promise<Response> => fetchWithin(url, { signal });
  // A short link belongs to the server that serves its page, whichever sandbox the reader has chosen.
  const [key, link] =
    "id" in reference
      ? [reference.id, await fetchLink(window.location.origin, reference.id, get)]
      : [checksumOf(reference.fragment), decodeFragment(reference.fragment)];
  const book = examples && link.place && (await exampleIn(get(`${examples}${link.place.example}.json`)));
  return { reference, key, link, book: book && book.example.language === link.language ? book : undefined };
}

function exampleIn(answer: Promise<Response>): Promise<ExampleFile | undefined> {
  return answer.then((response) => (response.ok ? response.json() : undefined)).catch(() => undefined);
}
