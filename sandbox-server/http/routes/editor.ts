import type { FastifyReply } from "fastify";
import { z } from "zod";
import {
  completionRequestSchema,
  completionSchema,
  editorRequestSchema,
  type EditorRequest,
} from "../../../src/core/request";
import { diagnosticSchema } from "../../../src/core/result";
import { runtimeOf } from "../../../src/core/setup";
import { Refusal } from "../../admission/refusal";
import { ConcurrencyLimit } from "../../admission/request-limits";
import { admitEditorRequest, bodyLimit } from "../../admission/requests";
import { CompilerBusy } from "../../runner/compiler-host";
import { SandboxClosed } from "../../runner/cpu";
import { Stalled } from "../../runner/guest-watch";
import type { Sandbox } from "../../sandbox";
import { addressOf, closeSignal } from "../client";
import { answer, named, type Api } from "../openapi";
import type { RouteParts } from "../parts";

/** For each address: enough for a class that types at once, since an editor withdraws its question when it asks the next. */
export const MAX_EDITOR_REQUESTS = 32;

const checkSource = {
  operationId: "checkSource",
  summary: "Compile without running",
  needsKey: true,
  body: named("EditorRequest", editorRequestSchema),
  response: {
    200: answer(
      "Errors and warnings",
      named("Diagnostics", z.object({ diagnostics: z.array(diagnosticSchema) })),
    ),
  },
};
const completeSource = {
  operationId: "completeSource",
  summary: "What could be typed at a position",
  needsKey: true,
  body: named("CompletionRequest", completionRequestSchema),
  response: {
    200: answer("The candidates", named("Completions", z.object({ completions: z.array(completionSchema) }))),
  },
};

export function editorRoutes(app: Api, { readiness, limits }: RouteParts): void {
  const options = { bodyLimit: bodyLimit(1, limits) };
  const open = new ConcurrencyLimit(
    { inAll: 2 * MAX_EDITOR_REQUESTS, perAddress: MAX_EDITOR_REQUESTS },
    "The compilers are busy. Try again in a moment.",
  );

  async function askCompiler(
    request: { ip: string; body: EditorRequest },
    reply: FastifyReply,
    ask: (sandbox: Sandbox, signal: AbortSignal) => Promise<object>,
  ): Promise<object> {
    const { body } = request;
    admitEditorRequest(body, limits);
    const closed = closeSignal(reply);
    open.take(closed, addressOf(request));
    const sandbox = await readiness.sandboxFor(body.language, [runtimeOf(body)]);
    try {
      closed.throwIfAborted();
      return await ask(sandbox, closed);
    } catch (error) {
      if (closed.aborted) return reply.hijack();
      const isPassing =
        error instanceof CompilerBusy || error instanceof Stalled || error instanceof SandboxClosed;
      throw isPassing ? new Refusal(503, error.message, 1) : error;
    }
  }

  app.post("/api/diagnostics", { schema: checkSource, ...options }, (request, reply) =>
    askCompiler(request, reply, async (sandbox, signal) => ({
      diagnostics: await sandbox.check(request.body, signal),
    })),
  );
  app.post("/api/completions", { schema: completeSource, ...options }, (request, reply) =>
    askCompiler(request, reply, async (sandbox, signal) => ({
      completions: await sandbox.complete(request.body, signal),
    })),
  );
}
