import { z } from "zod";
import { runEventSchema } from "../../../src/core/events";
import { createdLinkSchema, linkRequestSchema, linkSchema } from "../../../src/core/links/link";
import {
  completionRequestSchema,
  completionSchema,
  editorRequestSchema,
  healthSchema,
  readyRuntimeSchema,
  runRequestSchema,
} from "../../../src/core/request";
import { caseSchema, diagnosticSchema, resultSchema } from "../../../src/core/result";
import {
  commandSchema,
  createdRoomSchema,
  outlineSchema,
  roomEventSchema,
  voteSchema,
} from "../../../src/core/rooms/room";
import { namedSchema } from "../client";
import { deletionSchema } from "../routes/links";
import { hostSchema } from "../routes/rooms";

/** The bodies of requests and answers, under the names that the description gives them. */
export const schemas = {
  Refusal: z.object({ message: z.string() }),
  Health: healthSchema,
  Runtimes: z.array(readyRuntimeSchema),
  Address: z.object({ publicUrl: z.string().optional() }),
  RunRequest: runRequestSchema.safeExtend(namedSchema.shape),
  CreatedRun: z.object({ id: z.string() }),
  RunEvent: runEventSchema,
  Result: resultSchema,
  Case: caseSchema,
  EditorRequest: editorRequestSchema,
  Diagnostics: z.object({ diagnostics: z.array(diagnosticSchema) }),
  CompletionRequest: completionRequestSchema,
  Completions: z.object({ completions: z.array(completionSchema) }),
  LinkRequest: linkRequestSchema.extend(namedSchema.shape),
  CreatedLink: createdLinkSchema,
  Link: linkSchema,
  LinkDeletion: deletionSchema,
  RoomRequest: namedSchema,
  CreatedRoom: createdRoomSchema,
  RoomEvent: roomEventSchema,
  Vote: voteSchema,
  RoomCommand: z.intersection(commandSchema, hostSchema),
  RoomOutline: outlineSchema,
  Object: z.object({}),
};

export type SchemaName = keyof typeof schemas;

export const addressOfSchema = (name: string): string => `#/components/schemas/${name}`;

export function jsonSchemas(): Record<string, object> {
  const registry = z.registry<{ id: string }>();
  for (const [id, schema] of Object.entries(schemas)) registry.add(schema, { id });
  // As input, an object allows fields that it does not name, which is what clients must do too.
  const converted = z.toJSONSchema(registry, { io: "input", uri: addressOfSchema }).schemas;
  return Object.fromEntries(
    Object.entries(converted).map(([name, { $id, $schema, ...schema }]) => [name, schema]),
  );
}
