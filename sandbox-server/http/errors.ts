import type { FastifyError, FastifyReply, FastifyRequest } from "fastify";
import { randomInt } from "node:crypto";
import { Refusal } from "../admission/refusal";
import { formatBytes } from "../../src/core/format";
import type { Limits } from "../limits";
import { log } from "../log";
import { QueueUnavailable } from "../queue/run-queue";
import { QueueFull } from "../queue/scheduler/scheduler";
import { RunError } from "../runner/run-error";
import { WaitTimeout } from "../within";

/** Answers every failure with `{message}`, and keeps the details of our own faults in the server's log. */
export function errorHandler(limits: Limits) {
  const sentences: Record<string, string> = {
    FST_ERR_CTP_INVALID_JSON_BODY: "The request's body is not valid JSON.",
    FST_ERR_CTP_EMPTY_JSON_BODY: "The request's body is empty. Send a JSON object.",
    FST_ERR_CTP_INVALID_MEDIA_TYPE:
      "Send the request as JSON, with the header Content-Type: application/json.",
    FST_ERR_CTP_INVALID_CONTENT_LENGTH:
      "The request's body is not UTF-8, or not as long as its Content-Length.",
    FST_ERR_CTP_BODY_TOO_LARGE: `The request is too large. The limit for a source is ${formatBytes(limits.sourceBytes)}.`,
    FST_ERR_BAD_URL: "The address is not a valid URL.",
  };

  return (thrown: FastifyError, _request: FastifyRequest, reply: FastifyReply): void => {
    const error = refusalFor(thrown) ?? thrown;
    // Hanging up on a client that is still sending would lose it the answer. Node discards the rest instead.
    reply.removeHeader("connection");
    if (error instanceof Refusal && error.retryAfterSeconds)
      reply.header("retry-after", spread(error.retryAfterSeconds));

    const status = error instanceof RunError ? 422 : (error.statusCode ?? 500);
    if (error instanceof Refusal || status < 500) {
      reply.code(status).send({ message: sentences[thrown.code] ?? error.message });
    } else {
      log.error({ err: error }, "a request failed");
      reply.code(500).send({ message: "The server failed to answer this request. Its log says why." });
    }
  };
}

/** Those who were refused together must not come back together. No wait grows beyond a minute by this. */
function spread(seconds: number): number {
  const most = Math.max(seconds, Math.min(2 * seconds + 2, seconds + 10, 60));
  return randomInt(seconds, most + 1);
}

function refusalFor(error: FastifyError): Refusal | undefined {
  // Another process holds the file, as `links restore` does.
  if (error.code === "SQLITE_BUSY")
    return new Refusal(503, "The store of links and rooms is busy. Try again in a few seconds.", 5);
  if (error instanceof QueueFull) return new Refusal(429, error.message, 5);
  if (error instanceof QueueUnavailable || error instanceof WaitTimeout)
    return new Refusal(503, error.message, 2);
}
