import fastify, { type FastifyInstance } from "fastify";
import type { Readiness } from "../admission/readiness";
import type { Limits } from "../limits";
import { ResultSigner } from "../links/result-signer";
import type { RunQueue } from "../queue/run-queue";
import type { Store } from "../store/store";
import { errorHandler } from "./errors";
import { contentPolicy } from "./guards/content-policy";
import { guard, type AccessPolicy } from "./guards/guard";
import { openApiDocument } from "./openapi/document";
import { editorRoutes } from "./routes/editor";
import { monitoring } from "./routes/monitoring";
import { runRoutes, watcherLimit } from "./routes/runs";
import { sharingRoutes } from "./routes/sharing";
import { site } from "./routes/site";

export interface AppParts {
  access: AccessPolicy;
  limits: Limits;
  readiness: Readiness;
  queue: RunQueue;
  store: Store;
  siteFolder: string;
}

/** The book and its API. */
export async function createApp({
  access,
  limits,
  readiness,
  queue,
  store,
  siteFolder,
}: AppParts): Promise<FastifyInstance> {
  const onError = errorHandler(limits);
  const app = fastify({
    frameworkErrors: onError,
    requestTimeout: 60_000,
    trustProxy: access.trustedProxies,
  });
  app.setErrorHandler(onError);
  // A browser sends plain text to any site without asking it first; JSON needs its leave.
  app.removeContentTypeParser("text/plain");
  app.addHook("onRequest", async (request, reply) => {
    reply.header("x-content-type-options", "nosniff");
    if (request.url.startsWith("/api/")) reply.header("cache-control", "no-store");
  });
  await contentPolicy(app, siteFolder);
  await guard(app, access);
  const watchers = watcherLimit();
  monitoring(app, queue, () => watchers.taken);

  let description: object | undefined;
  app.get("/api/openapi.json", async () => (description ??= openApiDocument()));
  app.get("/api/health", async (_request, reply) => {
    const { health } = readiness;
    return reply.code(health.status === "ready" ? 200 : 503).send(health);
  });
  app.get("/api/runtimes", async (_request, reply) => {
    if (readiness.health.status === "setting-up") return reply.code(503).send(readiness.health);
    return readiness.runtimes();
  });
  const signer = new ResultSigner(store);
  runRoutes(app, { readiness, queue, limits, watchers, signer });
  const { publicUrl, accessKey } = access;
  sharingRoutes(app, { store, signer, queue, readiness, limits, publicUrl, accessKey });
  editorRoutes(app, readiness, limits);
  await site(app, siteFolder, access.publicUrl);
  return app;
}
