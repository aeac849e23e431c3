import fastify, { type FastifyInstance } from "fastify";
import type { Limits } from "../limits";
import type { RunQueue } from "../queue/run-queue";
import { editorRoutes } from "./editor-routes";
import { errorHandler } from "./errors";
import { guard, type Audience } from "./guard";
import type { Readiness } from "./readiness";
import { runRoutes } from "./run-routes";
import { site } from "./site";

export interface AppParts {
  audience: Audience;
  limits: Limits;
  readiness: Readiness;
  queue: RunQueue;
  siteFolder: string;
}

/** The book and its API. */
export async function createApp({
  audience,
  limits,
  readiness,
  queue,
  siteFolder,
}: AppParts): Promise<FastifyInstance> {
  const onError = errorHandler(limits);
  const app = fastify({ frameworkErrors: onError, requestTimeout: 60_000 });
  app.setErrorHandler(onError);
  // A browser sends plain text to any site without asking it first; JSON needs its leave.
  app.removeContentTypeParser("text/plain");
  app.addHook("onRequest", async (request, reply) => {
    reply.header("x-content-type-options", "nosniff");
    if (request.url.startsWith("/api/")) reply.header("cache-control", "no-store");
  });
  await guard(app, audience);

  app.get("/api/health", async (_request, reply) => {
    const { health } = readiness;
    return reply.code(health.status === "ready" ? 200 : 503).send(health);
  });
  app.get("/api/runtimes", async (_request, reply) => {
    if (readiness.health.status === "setting-up") return reply.code(503).send(readiness.health);
    return readiness.runtimes();
  });
  runRoutes(app, readiness, queue, limits);
  editorRoutes(app, readiness, limits);
  await site(app, siteFolder, audience.publicUrl);
  return app;
}
