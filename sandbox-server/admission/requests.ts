import { z } from "zod";
import { firstFault, type Fault } from "../../src/core/first-fault";
import { languages } from "../../src/core/languages";
import { runRequestSchema, type EditorRequest, type RunRequest } from "../../src/core/request";
import { requestedSetups, setupOf } from "../../src/core/setup";
import { mainText } from "../../src/core/source";
import { sourceSizeProblem, type Limits } from "../limits";
import { Refusal } from "./refusal";

/** JSON may spell one byte of source in six, as `\u001b`. */
const WORST_ESCAPE = 6;
const OTHER_FIELDS_BYTES = 64 * 1024;

/** The largest body that can hold this many sources, each within the limit. */
export function bodyLimit(sources: number, limits: Limits): number {
  return sources * limits.sourceBytes * WORST_ESCAPE + OTHER_FIELDS_BYTES;
}

/** For a request that no route's schema has checked. */
export function admitRun(body: unknown, limits: Limits): RunRequest {
  const request = parse(runRequestSchema, body);
  admitSources(request, limits);
  return request;
}

export function admitSources(request: RunRequest, limits: Limits): void {
  for (const [series, { source }] of [setupOf(request), ...requestedSetups(request)].entries()) {
    const where = series === 0 ? "" : `Series ${series} of the comparison: `;
    const tooLarge = sourceSizeProblem(source, limits);
    if (tooLarge) throw new Refusal(413, where + tooLarge);
    if (!mainText(source).trim())
      throw new Refusal(
        400,
        `${where}The source is empty. Write a benchmark, or a program with a main method.`,
      );
  }
}

export function admitEditorRequest(request: EditorRequest, limits: Limits): void {
  const tooLarge = sourceSizeProblem(setupOf(request).source, limits);
  if (tooLarge) throw new Refusal(413, tooLarge);
}

/** Gives the checked value, or a refusal that names its first fault. */
export function validate<Value>(
  schema: z.ZodType<Value>,
  body: unknown,
): { value: Value } | { error: Refusal } {
  const { path, ...part } = faultIn(schema, body) ?? { schema, value: body, path: [] };
  const parsed = z.safeParse(part.schema, part.value, {
    error: (issue) => describeIssue({ ...issue, path: [...path, ...(issue.path ?? [])] }),
  });
  if (parsed.success) return { value: parsed.data as Value };
  return { error: new Refusal(400, parsed.error.issues[0]?.message ?? parsed.error.message) };
}

/** A room's command is an intersection, and the meaning of a choice may be null. */
function faultIn(schema: z.core.$ZodType, value: unknown): Fault | undefined {
  if (schema instanceof z.ZodIntersection)
    return faultIn(schema.def.left, value) ?? faultIn(schema.def.right, value);
  const fault = firstFault(schema, value);
  const inner = fault?.schema instanceof z.ZodNullable && faultIn(fault.schema.unwrap(), fault.value);
  return inner ? { ...inner, path: [...fault.path, ...inner.path] } : fault;
}

export function parse<Value>(schema: z.ZodType<Value>, body: unknown): Value {
  const checked = validate(schema, body);
  if ("error" in checked) throw checked.error;
  return checked.value;
}

/** Words for the issues that the schemas have no sentence of their own for. */
function describeIssue(issue: z.core.$ZodRawIssue): string {
  const field = issue.path?.map(String).join(".").slice(0, 80);
  if (!field)
    return `The request must be a JSON object, such as {"language": "${languages[0]}", "source": "..."}.`;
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
