import ipaddr from "ipaddr.js";
import type { FastifyReply, FastifyRequest } from "fastify";
import { z } from "zod";
import type { Caller } from "../queue/scheduler/state";

/** A browser names itself in the body: a header would need the leave of every sandbox that a page may use. */
export const browserField = { browser: z.string().min(1).max(64).optional() };

export function callerOf(request: { ip: string; body: { browser?: string } }): Caller {
  return { address: addressOf(request), browser: request.body.browser };
}

/** Where a request comes from. One IPv6 customer holds a whole /64, so that counts as one address. */
export function addressOf({ ip }: { ip: string }): string {
  if (!ipaddr.isValid(ip)) return "unknown";
  const address = ipaddr.process(ip);
  return address.kind() === "ipv4"
    ? address.toString()
    : `${ipaddr.IPv6.networkAddressFromCIDR(`${address.toString()}/64`).toString()}/64`;
}

/** The key in the Authorization header: the access key, or on a stream a room's host key. */
export function bearerOf({ headers }: Pick<FastifyRequest, "headers">): string | undefined {
  return /^Bearer (.*)$/i.exec(headers.authorization ?? "")?.[1];
}

/** Aborts when the answer has been sent, or its client has gone away. */
export function closeSignal(reply: FastifyReply): AbortSignal {
  const controller = new AbortController();
  if (reply.raw.destroyed) controller.abort();
  else reply.raw.once("close", () => controller.abort());
  return controller.signal;
}
