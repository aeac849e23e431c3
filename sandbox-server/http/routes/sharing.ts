/** What the routes of links and of rooms have in common. */
import type { FastifyError, FastifyRequest } from "fastify";
import { formatBytes } from "../../../src/core/format";
import { Refusal } from "../../admission/refusal";
import type { AccessPolicy } from "../guards/guard";

/** The address to put in a link. */
export const originFor = ({ host }: Pick<FastifyRequest, "host">, { publicUrl }: AccessPolicy): string =>
  publicUrl ?? `http://${host}`;

const tooLargeToSave = (limit: number): Refusal =>
  new Refusal(413, `That is too large to save. The limit is ${formatBytes(limit)}, results included.`);

/** Gives the size of a document's JSON, unless it is too large. */
export function bytesToSave(json: string, limit: number): number {
  const bytes = Buffer.byteLength(json);
  if (bytes > limit) throw tooLargeToSave(limit);
  return bytes;
}

/** The options of a route whose body is to be saved. */
export const savingRoute = (limit: number) => ({
  bodyLimit: limit,
  errorHandler(error: FastifyError): never {
    throw error.code === "FST_ERR_CTP_BODY_TOO_LARGE" ? tooLargeToSave(limit) : error;
  },
});

/** A `preValidation` hook for a route to which a script need send no body. */
export async function allowNoBody(request: { body: unknown }): Promise<void> {
  request.body ??= {};
}
