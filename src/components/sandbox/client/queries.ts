import { z } from "zod";
import { completionSchema, type CompletionRequest, type EditorRequest } from "../../../core/request";
import { diagnosticSchema } from "../../../core/result";
import { post } from "./http";

const diagnosticsSchema = z.object({ diagnostics: z.array(diagnosticSchema) });

export async function fetchDiagnostics(address: string, request: EditorRequest, signal: AbortSignal) {
  return (await post(address, "/api/diagnostics", request, diagnosticsSchema, signal)).diagnostics;
}

const completionsSchema = z.object({ completions: z.array(completionSchema) });

export async function fetchCompletions(address: string, request: CompletionRequest, signal: AbortSignal) {
  return (await post(address, "/api/completions", request, completionsSchema, signal)).completions;
}
