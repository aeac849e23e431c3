/** Where `report` reads short links. The host in a link is never asked: it may be the student's own. */
import fetch from "node-fetch";
import { z } from "zod";
import { MAX_LINK_BYTES, type Link } from "../../../../src/core/links/link";
import { LinkProblem } from "../../../../src/core/links/problems";
import { isOnlyThisMachine } from "../../../../src/core/links/reference";
import { fetchLink, LINK_ID_LENGTH, parseLink } from "../../../../src/core/links/short";
import { DocumentTable } from "../../../store/document-table";
import { existingStore } from "../../input/server-options";
import { messageOf } from "../../usage";

export interface LinkSource {
  /** How a sentence names it. */
  name: string;
  /** Absent for a store. */
  server?: string;
  get(id: string): Promise<Link>;
  /** Whether its links can have this origin. A store does not know its server's address. */
  isAt?(origin: string): Promise<boolean>;
}

const TIMEOUT_MS = 15_000;

function get(url: string): ReturnType<typeof fetch> {
  return fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS), size: MAX_LINK_BYTES, redirect: "manual" });
}

export function serverSource(server: string): LinkSource {
  let publicUrl: Promise<string | undefined> | undefined;
  return {
    name: server,
    server,
    get: (id) => fetchLink(server, id, get),
    isAt: async (origin) =>
      isSameServer(origin, server) || origin === (await (publicUrl ??= publicUrlOf(server))),
  };
}

function isSameServer(one: string, other: string): boolean {
  return (
    one === other || ([one, other].every(isOnlyThisMachine) && new URL(one).port === new URL(other).port)
  );
}

/** An instructor may be on localhost, while the class's links name the server's `--public-url`. */
function publicUrlOf(server: string): Promise<string | undefined> {
  return get(`${server}/api/address`)
    .then(async (answer) => z.object({ publicUrl: z.string() }).parse(await answer.json()).publicUrl)
    .catch(() => undefined);
}

export function storeSource(folder: string): LinkSource {
  return {
    name: `the store in ${folder}`,
    async get(id) {
      if (id.length < LINK_ID_LENGTH) throw new LinkProblem("cut-short");
      const store = await existingStore(folder).catch((error: unknown) => {
        throw new Error(`${messageOf(error)} From another machine, give its address as --server.`);
      });
      const body = await new DocumentTable(store, "links").get(id).finally(() => store.close());
      if (!body) throw new LinkProblem(body === null ? "deleted" : "unknown");
      return parseLink(JSON.parse(body));
    },
  };
}
