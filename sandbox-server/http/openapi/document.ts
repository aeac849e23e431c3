import { version } from "../../../package.json";
import { GUARDED } from "../guards/guard";
import { operations, type Answer, type Operation } from "./operations";
import { addressOfSchema, jsonSchemas, type SchemaName } from "./schemas";

/** The body of `GET /api/openapi.json`. */
export function openApiDocument(): object {
  const paths: Record<string, object> = {};
  for (const [route, operation] of Object.entries(operations)) {
    const [method = "", url = ""] = route.split(" ");
    const path = url.replace(/:(\w+)/g, "{$1}");
    paths[path] = { ...paths[path], [method.toLowerCase()]: describe(route, operation) };
  }
  const accessKey = {
    type: "http",
    scheme: "bearer",
    description: "Needed only where the server has an access key.",
  };
  return {
    openapi: "3.1.0",
    info: {
      title: "Benchbook",
      version,
      description: "Clients ignore fields and event types that they do not know.",
    },
    paths,
    components: { schemas: jsonSchemas(), securitySchemes: { accessKey } },
  };
}

function describe(route: string, { id, summary, body, mayNeedKey, answers }: Operation): object {
  const all = Object.entries<Answer>({ ...answers, default: ["A refusal, which says why", "Refusal"] });
  return {
    operationId: id,
    summary,
    parameters: [...route.matchAll(/:(\w+)/g)].map(([, name]) => ({
      name,
      in: "path",
      required: true,
      schema: { type: "string" },
    })),
    requestBody: body && { required: true, content: contentOf(body) },
    responses: Object.fromEntries(
      all.map(([status, [description, kind]]) => [status, { description, content: kind && contentOf(kind) }]),
    ),
    security: mayNeedKey || GUARDED.has(route) ? [{}, { accessKey: [] }] : [],
  };
}

function contentOf(body: NonNullable<Answer[1]>): object {
  const named = (name: SchemaName) => ({ schema: { $ref: addressOfSchema(name) } });
  if (typeof body === "string") return { "application/json": named(body) };
  // OpenAPI 3.1 cannot describe a stream, so the schema is that of each `data:`.
  return "events" in body
    ? { "text/event-stream": named(body.events) }
    : { [body.text]: { schema: { type: "string" } } };
}
