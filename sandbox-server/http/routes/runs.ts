import type { FastifyInstance, FastifyRequest } from "fastify";
import { MAX_SERIES } from "../../../src/core/setup";
import type { Readiness } from "../../admission/readiness";
import { Refusal } from "../../admission/refusal";
import { admitRun, bodyLimit } from "../../admission/requests";
import { runRates } from "../../admission/run-rates";
import { ConcurrencyLimit } from "../../admission/seats";
import type { Limits } from "../../limits";
import type { ResultSigner } from "../../links/result-signer";
import type { RunQueue } from "../../queue/run-queue";
import { addressOf, callerOf, closeSignal } from "../client";
import { sendEvents } from "../event-stream";

const MAX_WATCHERS = 4000;
const MAX_WATCHERS_PER_ADDRESS = 2000;

type ById = { Params: { id: string } };

export function watcherLimit(): ConcurrencyLimit {
  const full = "Too many people are watching runs on this server. Try again shortly.";
  return new ConcurrencyLimit(MAX_WATCHERS, full, MAX_WATCHERS_PER_ADDRESS);
}

interface RunParts {
  readiness: Readiness;
  queue: RunQueue;
  limits: Limits;
  watchers: ConcurrencyLimit;
  signer: ResultSigner;
}

export function runRoutes(
  app: FastifyInstance,
  { readiness, queue, limits, watchers, signer }: RunParts,
): void {
  const countRequest = runRates(limits);

  app.post("/api/runs", { bodyLimit: bodyLimit(1 + MAX_SERIES, limits) }, async (incoming, reply) => {
    const request = admitRun(incoming.body, limits);
    const caller = callerOf(incoming);
    countRequest(caller);
    await readiness.admit(request);
    return reply.code(202).send({ id: await queue.submit(request, caller) });
  });

  app.get<ById>("/api/runs/:id/events", { exposeHeadRoute: false }, async (request, reply) => {
    const closed = closeSignal(reply);
    watchers.take(closed, addressOf(request));
    const watch = await queue.watch(request.params.id, lastEventId(request), closed);
    if (!watch) throw unknownRun();
    // 204 is how server-sent events tell a browser to stop reconnecting.
    if (watch.exhausted) return reply.code(204).send();
    return sendEvents(reply, { ...watch, events: signer.sealEvents(watch.events) }, closed);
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
    "There is no such run. A run is forgotten 10 minutes after its end, or when its queue restarts.",
  );
}
