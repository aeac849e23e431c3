import type { FastifyInstance } from "fastify";
import type { z } from "zod";
import { completionRequestSchema, editorRequestSchema, type EditorRequest } from "../../../src/core/request";
import { runtimeOf } from "../../../src/core/setup";
import type { Readiness } from "../../admission/readiness";
import { admitEditorRequest, bodyLimit } from "../../admission/requests";
import { ConcurrencyLimit } from "../../admission/seats";
import type { Limits } from "../../limits";
import type { Sandbox } from "../../sandbox";
import { addressOf, closeSignal } from "../client";

/** For each address: enough for a class that types at once, since an editor withdraws its question when it asks the next. */
export const MAX_EDITOR_REQUESTS = 32;

export function editorRoutes(app: FastifyInstance, readiness: Readiness, limits: Limits): void {
  const seats = new ConcurrencyLimit(
    2 * MAX_EDITOR_REQUESTS,
    "The compilers are busy. Try again in a moment.",
    MAX_EDITOR_REQUESTS,
  );

  function route<Request extends EditorRequest>(
    url: string,
    schema: z.ZodType<Request>,
    answer: (sandbox: Sandbox, request: Request, signal: AbortSignal) => Promise<object>,
  ): void {
    app.post(url, { bodyLimit: bodyLimit(1, limits) }, async (incoming, reply) => {
      const request = admitEditorRequest(schema, incoming.body, limits);
      const closed = closeSignal(reply);
      seats.take(closed, addressOf(incoming));
      const sandbox = await readiness.sandboxFor(request.language, [runtimeOf(request)]);
      try {
        closed.throwIfAborted();
        return await answer(sandbox, request, closed);
      } catch (error) {
        if (!closed.aborted) throw error;
        return reply.hijack();
      }
    });
  }

  route("/api/diagnostics", editorRequestSchema, async (sandbox, request, signal) => ({
    diagnostics: await sandbox.check(request, signal),
  }));
  route("/api/completions", completionRequestSchema, async (sandbox, request, signal) => ({
    completions: await sandbox.complete(request, signal),
  }));
}
