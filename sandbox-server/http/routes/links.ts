import type { FastifyInstance } from "fastify";
import { z } from "zod";
import type { CreatedLink } from "../../../src/core/links/link";
import { LinkProblem } from "../../../src/core/links/problems";
import { idIn } from "../../../src/core/links/short";
import { Refusal } from "../../admission/refusal";
import { parse } from "../../admission/requests";
import { makeLink } from "../../links/make-link";
import { DocumentTable } from "../../store/document-table";
import { savingRoute, type Sharing } from "./sharing-parts";

type ById = { Params: { id: string } };

export const deletionSchema = z.object({ deleteToken: z.string().max(200) });

export function linkRoutes(app: FastifyInstance, sharing: Sharing): void {
  const links = new DocumentTable(sharing.store, "links");

  function find(id: string): string {
    const body = links.get(id);
    if (body === undefined) throw new Refusal(404, new LinkProblem("unknown").message);
    if (body === null) throw new Refusal(410, new LinkProblem("deleted").message);
    return body;
  }

  app.post("/api/links", savingRoute, async (request, reply) => {
    const link = await makeLink(request.body, sharing);
    const body = sharing.admitToStore(request, link);
    const url = `${sharing.originFor(request)}/s/${link.id}`;
    const created: CreatedLink = { id: link.id, url, deleteToken: links.add(link.id, body) };
    return reply.code(201).send(created);
  });

  app.get<ById>("/api/links/:id", async ({ params }, reply) =>
    reply.type("application/json; charset=utf-8").send(find(params.id)),
  );

  app.delete<ById>("/api/links/:id", async ({ params: { id }, body }, reply) => {
    const { deleteToken } = parse(deletionSchema, body ?? {});
    find(id);
    if (!links.isTokenOf(id, deleteToken)) throw new Refusal(403, "That is not this link's delete token.");
    links.delete(id);
    return reply.code(204).send();
  });

  // The page says what is wrong with an id, if anything is.
  app.get<ById>("/s/:id", async ({ params }, reply) => reply.redirect(`/link/#id=${idIn(params.id)}`));
}
