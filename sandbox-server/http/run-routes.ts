import type { FastifyInstance, FastifyRequest } from "fastify";
import { MAX_SERIES } from "../../src/core/request";
import { variantsOf } from "../../src/core/variants";
import type { Limits } from "../limits";
import type { RunQueue } from "../queue/run-queue";
import { admitRun, bodyLimit } from "./admission";
import { closeSignal, Seats } from "./connection";
import { sendEvents } from "./event-stream";
import type { Readiness } from "./readiness";
import { Refusal } from "./refusal";

const MAX_WATCHERS = 2000;

type ById = { Params: { id: string } };

export function runRoutes(app: FastifyInstance, readiness: Readiness, queue: RunQueue, limits: Limits): void {
  const watchers = new Seats(
    MAX_WATCHERS,
    "Too many people are watching runs on this server. Try again shortly.",
  );

  app.post("/api/runs", { bodyLimit: bodyLimit(1 + MAX_SERIES, limits) }, async ({ body }, reply) => {
    const request = admitRun(body, limits);
    const runtimes = variantsOf(request).map(({ runtime }) => runtime);
    await readiness.sandboxFor(request.language, runtimes);
    const id = await queue.submit(request);
    if (!id) throw new Refusal(429, "The queue is full. Try again in a few seconds.", 5);
    return reply.code(202).send({ id });
  });

  app.get<ById>("/api/runs/:id/events", { exposeHeadRoute: false }, async (request, reply) => {
    const closed = closeSignal(reply);
    watchers.take(closed);
    const watch = await queue.watch(request.params.id, lastEventId(request), closed);
    if (!watch) throw unknownRun();
    // 204 is how server-sent events tell a browser to stop reconnecting.
    return watch.exhausted ? reply.code(204).send() : sendEvents(reply, watch, closed);
  });

  app.delete<ById>("/api/runs/:id", { onRequest: ignoreContentType }, async (request, reply) => {
    if (!(await queue.detach(request.params.id))) throw unknownRun();
    return reply.code(204).send();
  });
}

function lastEventId(request: FastifyRequest): number {
  const header = String(request.headers["last-event-id"] ?? "");
  if (!/^\d*$/.test(header))
    throw new Refusal(400, "Last-Event-ID must be the id of an event: a whole number.");
  return Number(header);
}

/** Many clients label every request as JSON. A missing body must not keep them from stopping a run. */
async function ignoreContentType({ headers }: FastifyRequest): Promise<void> {
  if (!Number(headers["content-length"])) delete headers["content-type"];
}

function unknownRun(): Refusal {
  return new Refusal(
    404,
    "There is no such run. A run is forgotten 10 minutes after its end, or when the server restarts.",
  );
}
