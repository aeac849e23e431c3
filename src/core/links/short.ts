import { z } from "zod";
import { LINK_VERSION, linkSchema, type Link } from "./link";
import { LinkProblem } from "./problems";

/** No capitals and no lookalikes, so that an id can be read out or copied from a slide. */
export const ID_ALPHABET = "23456789abcdefghjkmnpqrstuvwxyz";
export const LINK_ID_LENGTH = 14;

/** The id at the start of a text, without the full stop or bracket that a chat program took along. */
export const idIn = (text: string): string => /^[a-z0-9]*/.exec(text.toLowerCase())?.[0] ?? "";

/** Reads a stored link. Throws a `LinkProblem`. */
export function parseLink(stored: unknown): Link {
  const version = z.object({ version: z.number() }).safeParse(stored).data?.version ?? 0;
  if (version > LINK_VERSION) throw new LinkProblem("later-version");
  const link = linkSchema.safeParse(stored).data;
  if (!link) throw new LinkProblem("damaged");
  return link;
}

/** Asks a server for a short link, with the caller's own HTTP client. */
export async function fetchLink(
  server: string,
  id: string,
  get: (url: string) => Promise<Pick<Response, "status" | "json">>,
): Promise<Link> {
  if (id.length < LINK_ID_LENGTH) throw new LinkProblem("cut-short");
  const answer = await get(`${server}/api/links/${encodeURIComponent(id)}`).catch(() => {
    throw new Error(`This link is kept at ${server}, which does not answer.`);
  });
  if (answer.status >= 300 && answer.status < 400)
    throw new Error(
      `${server} answers with a redirect, which is not followed. Use the server's own address.`,
    );
  const body = await answer.json().catch(() => undefined);
  if (answer.status === 200 && body) return parseLink(body);
  const message = z.object({ message: z.string() }).safeParse(body).data?.message;
  if (!message) throw new Error(`No Benchbook server answers at ${server}, so short links cannot be opened.`);
  if (answer.status === 404) throw new LinkProblem("unknown");
  throw answer.status === 410 ? new LinkProblem("deleted") : new Error(message);
}
