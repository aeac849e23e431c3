import type { FastifyError, FastifyReply, FastifyRequest } from "fastify";
import { setImmediate as nextTurn } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { Refusal } from "../../admission/refusal";
import type { Refund, SaveRateLimit } from "../../admission/request-limits";
import { SerialQueue, takeWithin } from "../../serial-queue";
import { addressOf, callerOf, closeSignal } from "../client";

/** A link's own fault. Any other refusal costs nothing. */
const INVALID = [400, 413];

/** Above this, a link takes many milliseconds and several times its size in memory. */
const LARGE_BYTES = 2 ** 20;
const TURN_SECONDS = 20;
const COLLECT_AFTER_BYTES = 8 * 2 ** 20;

/**
 * What a request for a link goes through around its parsing. It is charged by its size first, so that an invalid
 * one is not free. Large ones are then made one at a time, in steps between which other requests are answered.
 */
export class LinkIntake {
  private readonly closed = new WeakMap<object, AbortSignal>();
  private readonly charges = new WeakMap<object, { bytes: number; refund: Refund }>();
  private readonly largeLinks = new SerialQueue();
  /** Of large links, since the last collection. */
  private parsedBytes = 0;

  constructor(private readonly saves: SaveRateLimit) {}

  readonly routeOptions = {
    onRequest: async (request: object, reply: FastifyReply) =>
      void this.closed.set(request, closeSignal(reply)),
    config: { beforeParse: (request: FastifyRequest, body: Buffer) => this.admit(request, body) },
    onError: async (request: object, _reply: unknown, { statusCode = 500 }: FastifyError) => {
      if (!INVALID.includes(statusCode)) this.refund(request);
    },
  };

  async pause(request: object): Promise<void> {
    if (this.bytesOf(request) > LARGE_BYTES) await nextTurn();
  }

  /** With the result of a `runId`, what is stored can be far larger than what was sent. */
  async chargeStored(request: Parameters<typeof callerOf>[0], stored: number): Promise<void> {
    const bytes = Math.max(stored, this.bytesOf(request));
    this.refund(request);
    this.charges.set(request, { bytes, refund: await this.saves.takeBytes(callerOf(request), bytes) });
  }

  private async admit(request: FastifyRequest, body: Buffer): Promise<void> {
    const caller = { address: addressOf(request), browser: browserIn(body) };
    this.charges.set(request, {
      bytes: body.length,
      refund: await this.saves.takeBytes(caller, body.length),
    });
    if (body.length <= LARGE_BYTES) return;
    const closed = this.closed.get(request)!;
    const wait = { what: "other large links to be saved", seconds: TURN_SECONDS, signal: closed };
    const release = await takeWithin(wait, (waiting) => this.largeLinks.take(waiting)).catch(
      (error: unknown) => {
        throw closed.aborted ? new Refusal(400, "The request was abandoned.") : error;
      },
    );
    if (closed.aborted) release();
    else closed.addEventListener("abort", release);
    this.parsedBytes += body.length;
    if (this.parsedBytes < COLLECT_AFTER_BYTES) return;
    this.parsedBytes = body.length;
    await nextTurn();
    collectGarbage();
  }

  private bytesOf(request: object): number {
    return this.charges.get(request)?.bytes ?? 0;
  }

  private refund(request: object): void {
    this.charges.get(request)?.refund();
    this.charges.delete(request);
  }
}

/** Finds the field without parsing the body. A caller chooses its own name, so a false match gains it nothing. */
function browserIn(body: Buffer): string | undefined {
  const at = body.lastIndexOf('"browser"');
  return at < 0
    ? undefined
    : /^"browser"\s*:\s*"([^"\\]{1,64})"/.exec(body.toString("utf8", at, at + 300))?.[1];
}

/** Left to itself, V8 lets the remains of a few large links grow to several hundred megabytes. */
function collectGarbage(): void {
  setFlagsFromString("--expose-gc");
  (runInNewContext("gc") as () => void)();
}
