import type { FastifyReply } from "fastify";
import { Refusal } from "./refusal";

/** Aborts when the answer has been sent, or its client has gone away. */
export function closeSignal(reply: FastifyReply): AbortSignal {
  const controller = new AbortController();
  if (reply.raw.destroyed) controller.abort();
  else reply.raw.once("close", () => controller.abort());
  return controller.signal;
}

/** Bounds how many requests of one kind are open at once. Each holds its seat until its signal aborts. */
export class Seats {
  private taken = 0;

  constructor(
    private readonly count: number,
    private readonly messageWhenFull: string,
  ) {}

  take(until: AbortSignal): void {
    if (this.taken >= this.count) throw new Refusal(429, this.messageWhenFull, 2);
    if (until.aborted) return;
    this.taken++;
    until.addEventListener("abort", () => this.taken--, { once: true });
  }
}
