import type { FastifyInstance, FastifyRequest } from "fastify";
import { isUtf8 } from "node:buffer";
import { Transform } from "node:stream";
import { Refusal } from "../../admission/refusal";
import { TimeSlices } from "../../admission/time-slices";
import { excessIn } from "../../json-shape";

declare module "fastify" {
  interface FastifyContextConfig {
    /** Sees the body once it has arrived, before any work is spent on it, and may refuse it. */
    beforeParse?(request: FastifyRequest, body: Buffer): void | Promise<void>;
  }
}

/** A body of up to this size never waits for a larger one, and never gives way. */
export const SMALL_BODY_BYTES = 32 * 1024;

/** For the bodies of all requests that have not been answered yet. */
export const HELD_BODY_BYTES = 64 * 2 ** 20;

interface Upload {
  bytes: number;
  giveWay(): void;
}

const clientLeft = (): Refusal => new Refusal(400, "The client left before its request was read.");

/** Takes JSON bodies so that none holds the thread for long, and all together hold little memory. */
export function guardBodies(app: FastifyInstance): void {
  boundHeldBytes(app);
  const parseJson = app.getDefaultJsonParser("error", "error");
  // Each route has a queue of its own, so that a thousand links hold up no guess. Large bodies share one.
  const queues = new Map<string | undefined, TimeSlices>();
  function turnOf({ routeOptions }: FastifyRequest, body: Buffer): Promise<void> {
    const name = body.length > SMALL_BODY_BYTES ? "large" : routeOptions.url;
    const queue = queues.get(name) ?? new TimeSlices();
    queues.set(name, queue);
    return queue.wait();
  }

  // A browser sends plain text to any site without asking it first; JSON needs its leave.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser(
    "application/json",
    { parseAs: "buffer" },
    async (request: FastifyRequest, body: Buffer) => {
      await request.routeOptions.config.beforeParse?.(request, body);
      await turnOf(request, body);
      if (request.socket.destroyed) throw clientLeft();
      const excess = excessIn(body);
      if (excess) throw new Refusal(413, `The request is too large: it has ${excess}.`);
      if (!isUtf8(body)) throw new Refusal(400, "The request's body is not UTF-8.");
      return new Promise((resolve, reject) =>
        parseJson(request, body.toString(), (error, value) => (error ? reject(error) : resolve(value))),
      );
    },
  );
}

/** The largest body that is still arriving gives way. If the newest did, a few stalled uploads would shut out all others. */
function boundHeldBytes(app: FastifyInstance): void {
  const arriving = new Set<Upload>();
  let held = 0;

  function makeRoom(): void {
    if (held <= HELD_BODY_BYTES) return;
    let largest: Upload | undefined;
    for (const upload of arriving) if (upload.bytes > (largest?.bytes ?? SMALL_BODY_BYTES)) largest = upload;
    largest?.giveWay();
  }

  app.addHook("preParsing", async ({ headers }, reply, payload) => {
    if (!Number(headers["content-length"]) && !headers["transfer-encoding"]) return payload;
    const upload: Upload = {
      bytes: 0,
      giveWay: () =>
        release(new Refusal(429, "The server is receiving too many large requests. Try again shortly.", 2)),
    };
    const counted = new Transform({
      transform(chunk: Buffer, _encoding, done) {
        upload.bytes += chunk.length;
        held += chunk.length;
        makeRoom();
        done(null, chunk);
      },
      flush(done) {
        arriving.delete(upload);
        done();
      },
    });
    function release(reason: Refusal): void {
      arriving.delete(upload);
      held -= upload.bytes;
      upload.bytes = 0;
      // The rest is read and dropped, or a client that is still sending would never see its answer.
      payload.unpipe(counted).resume();
      counted.destroy(reason);
    }

    arriving.add(upload);
    const onClose = () => release(clientLeft());
    if (reply.raw.destroyed) process.nextTick(onClose);
    else reply.raw.once("close", onClose);
    // The parser hears of an error, unless it has stopped listening.
    return payload.pipe(counted).on("error", () => {});
  });
}
