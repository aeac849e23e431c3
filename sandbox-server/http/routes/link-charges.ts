import type { FastifyError, FastifyRequest } from "fastify";
import type { Refund, SaveRateLimit } from "../../admission/request-limits";
import { addressOf } from "../client";

/** A link's own fault. Any other refusal costs nothing. */
const INVALID = [400, 413];

/** Charges a request for a link by its size before it is parsed, so that an invalid one is not free. */
export class LinkCharges {
  private readonly charges = new WeakMap<object, { bytes: number; refund: Refund }>();

  constructor(private readonly saves: SaveRateLimit) {}

  bytesOf(request: object): number {
    return this.charges.get(request)?.bytes ?? 0;
  }

  /** Takes the place of the request's earlier charge. */
  async charge(
    request: Pick<FastifyRequest, "ip">,
    browser: string | undefined,
    bytes: number,
  ): Promise<void> {
    this.refund(request);
    const refund = await this.saves.takeBytes({ address: addressOf(request), browser }, bytes);
    this.charges.set(request, { bytes, refund });
  }

  settleFailure(request: object, { statusCode = 500 }: FastifyError): void {
    if (!INVALID.includes(statusCode)) this.refund(request);
  }

  private refund(request: object): void {
    this.charges.get(request)?.refund();
    this.charges.delete(request);
  }
}

/** Finds the field without parsing the body. A caller chooses its own name, so a false match gains it nothing. */
export function browserIn(body: Buffer): string | undefined {
  const at = body.lastIndexOf('"browser"');
  return at < 0
    ? undefined
    : /^"browser"\s*:\s*"([^"\\]{1,64})"/.exec(body.toString("utf8", at, at + 300))?.[1];
}
