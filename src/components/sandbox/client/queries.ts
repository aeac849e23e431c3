import { z } from "zod";
import { completionSchema, type CompletionRequest, type EditorRequest } from "../../../core/request";
import { diagnosticSchema } from "../../../core/result";
import { post } from "./http";

const diagnosticsSchema = z.object({ diagnostics: z.array(diagnosticSchema) });

/** While the sandbox is busy, it calls `onBusy` and asks again when the sandbox says, until the signal aborts. */
export async function fetchDiagnostics(
  address: string,
  request: EditorRequest,
  signal: AbortSignal,
  onBusy?: () => void,
) {
  for (;;) {
    try {
      return (await post(address, "/api/diagnostics", request, diagnosticsSchema, signal)).diagnostics;
    } catch (error) {
      const { retryAfterSeconds } = error as { retryAfterSeconds?: number };
      if (!retryAfterSeconds) throw error;
      onBusy?.();
      await new Promise((resume) => setTimeout(resume, retryAfterSeconds * 1000));
      signal.throwIfAborted();
    }
  }
}

const completionsSchema = z.object({ completions: z.array(completionSchema) });

/** It asks once: a list that opened seconds later would be a surprise, and the next key press asks again. */
export async function fetchCompletions(address: string, request: CompletionRequest, signal: AbortSignal) {
  return (await post(address, "/api/completions", request, completionsSchema, signal)).completions;
}
