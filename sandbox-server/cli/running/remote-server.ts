import { joinLinkIn } from "../../../src/core/join-link";
import { UsageError } from "../usage";

export const SERVER_VARIABLE = "BENCHBOOK_SERVER";

export interface RemoteServer {
  /** It holds no key, so it may be printed. */
  address: URL;
  key?: string;
}

/**
 * A key comes only in a join link, which names the origin that it is for: `given`, or else the one that the
 * environment has `kept`. BENCHBOOK_ACCESS_KEY is the key of this machine's own `serve`, and is never sent.
 */
export function remoteServer(given: URL, kept = ""): RemoteServer {
  const link = joinLinkIn(given.href);
  // A join link may open any page of the book.
  if (link) return { address: new URL(link.origin), key: link.key };
  if (given.hash.startsWith("#key="))
    throw new UsageError("The key of that join link is damaged. A key has only letters, digits, - and _.");
  const keptLink = joinLinkIn(kept);
  return { address: given, key: keptLink?.origin === given.origin ? keptLink.key : undefined };
}

export function keyAdvice({ address, key }: RemoteServer): string {
  const problem = key ? "refuses that access key" : "needs an access key";
  return `${address.origin} ${problem}. Give its join link, ${address.origin}/#key=KEY, as --server or in ${SERVER_VARIABLE}.`;
}
