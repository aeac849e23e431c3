import fastify, { type FastifyInstance } from "fastify";
import type { Readiness } from "../admission/readiness";
import { SaveRateLimit } from "../admission/request-limits";
import type { Limits } from "../limits";
import { ResultSigner } from "../links/result-signer";
import type { RunQueue } from "../queue/run-queue";
import type { Store } from "../store/store";
import { errorHandler } from "./errors";
import { contentPolicy } from "./guards/content-policy";
import { guard, type AccessPolicy } from "./guards/guard";
import { describeRoutes } from "./openapi";
import { editorRoutes } from "./routes/editor";
import { linkRoutes } from "./routes/links";
import { healthRoutes, monitoring } from "./routes/monitoring";
import { roomRoutes } from "./routes/rooms";
import { runRoutes, watcherLimit } from "./routes/runs";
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

  const api = await describeRoutes(app);
  const watchers = watcherLimit();
  const signer = new ResultSigner(store);
  const parts = { access, limits, readiness, queue, store, watchers, signer, saves: new SaveRateLimit() };
  monitoring(api, queue, () => watchers.taken);
  healthRoutes(api, readiness);
  runRoutes(api, parts);
  editorRoutes(api, readiness, limits);
  linkRoutes(api, parts);
  roomRoutes(api, parts);
  await site(api, siteFolder, access.publicUrl);
  return app;
}
