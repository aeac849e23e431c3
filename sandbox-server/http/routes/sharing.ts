/** What the routes of links and of rooms have in common. */
import type { FastifyError, FastifyRequest } from "fastify";
import { formatBytes } from "../../../src/core/format";
import { Refusal } from "../../admission/refusal";
import type { AccessPolicy } from "../guards/guard";

/** The address to put in a link. */
export const originFor = ({ host }: Pick<FastifyRequest, "host">, { publicUrl }: AccessPolicy): string =>
  publicUrl ?? `http://${host}`;

const MAX_DOCUMENT_BYTES = 4 * 2 ** 20;

const tooLargeToSave = (): Refusal =>
  new Refusal(
    413,
    `That is too large to save. The limit is ${formatBytes(MAX_DOCUMENT_BYTES)}, results included.`,
  );

/** Gives the size of a document's JSON, unless it is too large. */
export function bytesToSave(json: string): number {
  const bytes = Buffer.byteLength(json);
  if (bytes > MAX_DOCUMENT_BYTES) throw tooLargeToSave();
  return bytes;
}

/** The options of a route whose body is to be saved. */
export const savingRoute = {
  bodyLimit: MAX_DOCUMENT_BYTES,
  errorHandler(error: FastifyError): never {
    throw error.code === "FST_ERR_CTP_BODY_TOO_LARGE" ? tooLargeToSave() : error;
  },
};

/** A `preValidation` hook for a route to which a script need send no body. */
export async function allowNoBody(request: { body: unknown }): Promise<void> {
  request.body ??= {};
}
