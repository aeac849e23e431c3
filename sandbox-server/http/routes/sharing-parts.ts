import type { FastifyError, FastifyRequest, RouteShorthandOptions } from "fastify";
import type { Readiness } from "../../admission/readiness";
import { Refusal } from "../../admission/refusal";
import { formatBytes } from "../../../src/core/format";
import type { Limits } from "../../limits";
import type { ResultSigner } from "../../links/result-signer";
import type { RunQueue } from "../../queue/run-queue";
import type { Store } from "../../store/store";

export interface SharingParts {
  store: Store;
  signer: ResultSigner;
  queue: RunQueue;
  readiness: Readiness;
  limits: Limits;
  publicUrl?: string;
  accessKey?: string;
}

/** What the routes of links and of rooms have in common. */
export interface Sharing extends SharingParts {
  /** The address to put in a link. */
  originFor(request: FastifyRequest): string;
  /** Gives a document as JSON, unless it is too large or its sender has saved too much. */
  admitToStore(request: FastifyRequest, document: object): string;
}

export const MAX_DOCUMENT_BYTES = 4 * 2 ** 20;

export const tooLargeToSave = (): Refusal =>
  new Refusal(
    413,
    `That is too large to save. The limit is ${formatBytes(MAX_DOCUMENT_BYTES)}, results included.`,
  );

/** The options of a route whose body is to be saved. */
export const savingRoute: RouteShorthandOptions = {
  bodyLimit: MAX_DOCUMENT_BYTES,
  errorHandler(error: FastifyError) {
    throw error.code === "FST_ERR_CTP_BODY_TOO_LARGE" ? tooLargeToSave() : error;
  },
};
