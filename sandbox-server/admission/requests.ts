import type { z } from "zod";
import { runRequestSchema, type EditorRequest, type RunRequest } from "../../src/core/request";
import { runtimesOf } from "../../src/core/languages";
import { runtimeOf } from "../../src/core/setup";
import { sourceOf } from "../../src/core/source";
import { sourceSizeProblem, type Limits } from "../limits";
import { Refusal } from "./refusal";

/** JSON may spell one byte of source in six, as `\u001b`. */
const WORST_ESCAPE = 6;
const OTHER_FIELDS_BYTES = 64 * 1024;

/** The largest body that can hold this many sources, each within the limit. */
export function bodyLimit(sources: number, limits: Limits): number {
  return sources * limits.sourceBytes * WORST_ESCAPE + OTHER_FIELDS_BYTES;
}

export function admitRun(body: unknown, limits: Limits): RunRequest {
  const request = parse(runRequestSchema, body);
  const sources = [request, ...(request.compare ?? [])].map(({ source }) => source);
  for (const [series, source] of sources.entries()) {
    if (source === undefined) continue;
    const where = series === 0 ? "" : `Series ${series} of the comparison: `;
    const tooLarge = sourceSizeProblem(sourceOf(source, request.language), limits);
    if (tooLarge) throw new Refusal(413, where + tooLarge);
    if (!source.trim())
      throw new Refusal(
        400,
        `${where}The source is empty. Write a benchmark, or a program with a main method.`,
      );
  }
  return request;
}

export function admitEditorRequest<Request extends EditorRequest>(
  schema: z.ZodType<Request>,
  body: unknown,
  limits: Limits,
): Request {
  const request = parse(schema, body);
  const tooLarge = sourceSizeProblem(sourceOf(request.source, request.language), limits);
  if (tooLarge) throw new Refusal(413, tooLarge);
  const [runtime, valid] = [runtimeOf(request), runtimesOf(request.language)];
  if (!valid.includes(runtime))
    throw new Refusal(400, `${runtime} does not run ${request.language}. Use one of: ${valid.join(", ")}.`);
  return request;
}

export function parse<Request>(schema: z.ZodType<Request>, body: unknown): Request {
  const parsed = schema.safeParse(body, { error: describeIssue });
  if (parsed.success) return parsed.data;
  throw new Refusal(400, parsed.error.issues[0]?.message ?? parsed.error.message);
}

/** Words for the issues that the schemas have no sentence of their own for. */
function describeIssue(issue: z.core.$ZodRawIssue): string {
  const field = issue.path?.map(String).join(".").slice(0, 80);
  if (!field) return 'The request must be a JSON object, such as {"language": "java", "source": "..."}.';
  const unit = { array: " items", string: " characters" }[String(issue.origin)] ?? "";
  switch (issue.code) {
    case "invalid_type":
      return issue.input === undefined
        ? `The field "${field}" is missing.`
        : `The field "${field}" must be of type ${issue.expected === "record" ? "object" : issue.expected}.`;
    case "too_small":
      return `The field "${field}" is too small. The least is ${issue.minimum}${unit}.`;
    case "too_big":
      return `The field "${field}" is too large. The most is ${issue.maximum}${unit}.`;
    default:
      return `The field "${field}" is not valid.`;
  }
}
